"""Two bytes of the program in each character, through UTF-16."""

import ast
from collections.abc import Iterator
from contextlib import suppress

from golfkit.packing.packer import Packer
from golfkit.packing.wrapping import data_in, in_ascii, is_same_program, quoted, runner
from golfkit.syntax import printer
from golfkit.syntax.tree import name, parse


def pack(text: str) -> bytes:
    return min([_whole(text), *_loops(text)], key=len).encode()


def _whole(text: str) -> str:
    # A pair may be half of a surrogate, which no text can hold. Shifting them all may mend that.
    for variant in (text, "\n" + text):
        with suppress(UnicodeError):
            return f"{runner(text)}({_paired(variant)})"
    return f"{runner(text)}({_paired(in_ascii(text))})"


def _paired(text: str) -> str:
    data = text.encode()
    pairs = (data + b" " * (len(data) % 2)).decode("utf-16-le")
    return f'bytes({quoted(pairs)},"u16")[2:]'


def _loops(text: str) -> Iterator[str]:
    """For `exec("…"*N)`, one `exec` may both unpack and repeat."""
    match parse(text).body:
        case [ast.Expr(ast.Call(ast.Name("exec"), [argument], []))] if loop := _loop(argument):
            body, times = loop
            with suppress(UnicodeError):
                for each in _even(body) if isinstance(body, str) else ():
                    yield _repeated(_paired(each), times)


def _even(body: str) -> list[str]:
    """In whole pairs. Padding lands between the copies, where it must change nothing."""
    if len(body.encode()) % 2 == 0:
        return [body]
    padded = body + " ", body + "\n", "\n" + body
    return [each for each in padded if is_same_program(3 * each, 3 * body)]


def _loop(argument: ast.expr) -> tuple[str | bytes, ast.expr] | None:
    """What is repeated, and how many times."""
    match argument:
        case ast.BinOp(left, ast.Mult(), right):
            for body, times in ((left, right), (right, left)):
                with suppress(ValueError, TypeError, LookupError):  # only running it would tell
                    if data := data_in(body):
                        return data, times
    return None


def _repeated(body: str, times: ast.expr) -> str:
    product = ast.BinOp(name("_"), ast.Mult(), times)  # the printer adds any brackets
    return f"exec({body}{printer.source(ast.Module([ast.Expr(product)], []))[1:]})"


def unpack(argument: ast.expr) -> str | bytes | None:
    if (loop := _loop(argument)) and isinstance(loop[0], bytes):
        return _repeated(quoted(loop[0].decode()), loop[1])
    data = data_in(argument)
    return data and data.strip()


packer = Packer("pack two to one", pack, unpack)
