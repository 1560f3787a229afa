"""Opening a packed program without running it."""

import ast
from contextlib import suppress

from golfkit.course.solutions import Solution
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.packing.encoding import decoded
from golfkit.packing.packers import packers
from golfkit.syntax import printer
from golfkit.syntax.tree import changed, parse

LARGEST_PROGRAM = 100_000
MOST_LAYERS = 8
_NOT_PACKED = (SyntaxError, ValueError, TypeError, NameError, LookupError, ArithmeticError)


def text_of(solution: Solution) -> str:
    """The solution's text, unpacked."""
    path = shown(solution.path)
    if len(solution.source) > LARGEST_PROGRAM:
        raise GolfError(f"{path} is over the limit of {LARGEST_PROGRAM:,} bytes")
    try:
        printer.source(parse(text := unpacked(decoded(solution.source))))
    except SyntaxError as error:
        place = f", line {error.lineno}" if error.lineno else ""
        raise GolfError(f"{path}{place}: {error.msg}, so it cannot be read as Python") from None
    except (ValueError, LookupError, RecursionError, MemoryError) as error:
        raise GolfError(f"{path} cannot be read as a tree ({error})") from None
    return text


def unpacked(text: str) -> str:
    """The program that a packed one runs, or else the text itself."""
    for _ in range(MOST_LAYERS):
        if (inner := _opened(text)) is None:
            break
        text = inner
    return text


def _opened(text: str) -> str | None:
    statements = parse(text).body
    imports = [each for each in statements if isinstance(each, ast.Import | ast.ImportFrom)]
    match statements[len(imports) :]:
        case [ast.Expr(call)] | [ast.Expr(call), ast.Expr(ast.Name())]:
            if inner := _text_run_by(call):
                needed = filter(None, (_still_needed(each, inner) for each in imports))
                return "".join(printer.statement(each) + "\n" for each in needed) + inner
    return None


def _text_run_by(call: ast.expr) -> str | None:
    match call:
        case ast.Call(ast.Name("exec" | "eval"), [ast.Call(ast.Attribute(data, "decode"), [])], []):
            pass
        case ast.Call(ast.Name("exec" | "eval"), [data], []):
            pass
        case _:
            return None
    for packer in packers():
        with suppress(*_NOT_PACKED):
            if inner := packer.unpack(data):
                text = decoded(inner) if isinstance(inner, bytes) else inner
                return text if parse(text).body else None
    return None


def _still_needed(node: ast.Import | ast.ImportFrom, inner: str) -> ast.stmt | None:
    """The import, less what served only to unpack."""
    if isinstance(node, ast.ImportFrom):
        return node if node.module != "zlib" or "compress" in inner else None
    names = [each for each in node.names if each.name != "zlib" or "zlib" in inner]
    return changed(node, names=names) if names else None
