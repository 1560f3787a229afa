"""Programs of the form `exec("…"*N)`, where one `exec` may both unpack and repeat."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress

from golfkit.packing.wrapping import data_in, is_same_program, quoted
from golfkit.syntax import printer
from golfkit.syntax.tree import name, parse

Reader = Callable[[ast.expr], str | bytes | None]


def packed_loops(text: str, group: int, packed: Callable[[str], str]) -> Iterator[str]:
    """`packed` gives an expression for the bytes of a text, which it takes `group` at a time."""
    match parse(text).body:
        case [ast.Expr(ast.Call(ast.Name("exec"), [argument], []))]:
            if (loop := _loop(argument, data_in)) and isinstance(loop[0], str):
                for each in _in_whole_groups(loop[0], group):
                    with suppress(UnicodeError):
                        yield _repeated(packed(each), loop[1])


def unpacked_with(read: Reader, argument: ast.expr) -> str | bytes | None:
    """What `read` finds in this argument of `exec`, whether it is repeated or not."""
    if (loop := _loop(argument, read)) and isinstance(loop[0], bytes):
        return _repeated(quoted(loop[0].decode()), loop[1])
    data = read(argument)
    return data and data.strip()


def _in_whole_groups(body: str, group: int) -> list[str]:
    """Padding lands between the copies, where it must change nothing."""
    if not (missing := -len(body.encode()) % group):
        return [body]
    padded = body + " " * missing, body + "\n" * missing, "\n" * missing + body
    return [each for each in padded if is_same_program(3 * each, 3 * body)]


def _loop(argument: ast.expr, read: Reader) -> tuple[str | bytes, ast.expr] | None:
    """What is repeated, and how many times."""
    match argument:
        case ast.BinOp(left, ast.Mult(), right):
            for body, times in ((left, right), (right, left)):
                with suppress(ValueError, TypeError, LookupError):  # only running it would tell
                    if data := read(body):
                        return data, times
    return None


def _repeated(body: str, times: ast.expr) -> str:
    product = ast.BinOp(name("_"), ast.Mult(), times)  # the printer adds any brackets
    return f"exec({body}{printer.source(ast.Module([ast.Expr(product)], []))[1:]})"
