"""The code around packed data, as several packers write and read it."""

import ast
import re
from contextlib import suppress

from golfkit.syntax.spelling import STRING_BREAK, constant
from golfkit.syntax.tree import parse


def quoted(data: str) -> str:
    return constant(data).replace(STRING_BREAK, "\n")


def runner(text: str) -> str:
    """An unnamed lambda has to come out as a value."""
    match parse(text).body if re.match(r"lambda\b", text) else []:
        case [ast.Expr(ast.Lambda())]:
            return "eval"
    return "exec"


def data_in(node: ast.expr) -> str | bytes | None:
    """The value of a literal that is encoded or sliced. Nothing is run."""
    match node:
        case ast.Constant(str() | bytes() as value):
            return value
        case ast.Call(ast.Name("bytes"), [ast.Call(ast.Name("map"), [ast.Name("ord"), inner])]):
            return _encoded(inner, "latin-1")
        case ast.Call(ast.Name("bytes" | "bytearray"), [inner, ast.Constant(str(encoding))]):
            return _encoded(inner, encoding)
        case ast.Call(ast.Attribute(inner, "encode"), [ast.Constant(str(encoding))]):
            return _encoded(inner, encoding)
        case ast.Call(ast.Attribute(inner, "encode"), []):
            return _encoded(inner, "utf-8")
        case ast.Subscript(inner, ast.Slice() as cut) if data := data_in(inner):
            bounds = [ast.literal_eval(each or "None") for each in (cut.lower, cut.upper, cut.step)]
            return data[slice(*bounds)]
    return None


def _encoded(node: ast.expr, encoding: str) -> bytes | None:
    return data.encode(encoding) if isinstance(data := data_in(node), str) else None


def in_ascii(text: str) -> str:
    """The same program in printable ASCII and line feeds."""
    escaped = re.sub(r"[^\n -~]", lambda found: ascii(found[0])[1:-1], text)
    # An escape means the same only in a string that is not raw.
    return escaped if is_same_program(escaped, text) else f"{runner(text)}({text!a})"


def is_same_program(one: str, other: str) -> bool:
    with suppress(SyntaxError, ValueError):
        return ast.dump(parse(one)) == ast.dump(parse(other))
    return False
