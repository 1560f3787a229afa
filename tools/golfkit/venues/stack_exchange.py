"""Code Golf Stack Exchange, by its usual rules for functions."""

import ast
import codecs
import re
from functools import lru_cache
from types import CodeType
from typing import ClassVar

from golfkit.errors import without_warnings
from golfkit.execution.inside.naming import answer_in
from golfkit.venues.base import Venue

# `f=`, with any spaces and continued lines, as in the header `f=\` that online runners are given.
_GAP = rb"(?:[ \t\f]|\\(?:\r\n?|\n))*"
_NAMING = re.compile(rb"[\w\x80-\xff]+" + _GAP + b"=" + _GAP)


class StackExchange(Venue):
    name = "stackexchange"
    usual_kind = "function"
    starters: ClassVar = {"function": {"entry": "lambda a:sum(a)"}}
    measures = ("bytes",)
    any_function = True

    def counted(self, source: bytes, function: str | None) -> bytes:
        return _without_needless_name(source, function) if function else source


@lru_cache(maxsize=256)
def _without_needless_name(source: bytes, function: str) -> bytes:
    """`f=` counts only where something reads `f`, as a function that calls itself does."""
    try:
        with without_warnings():
            tree = ast.parse(source)
            match statement := answer_in(tree, function):
                case ast.Assign([ast.Name(name)], value):
                    tree.body[tree.body.index(statement)] = ast.copy_location(
                        ast.Expr(value), value
                    )
                    is_read = _mentions(compile(tree, "entry.py", "exec"), name)
                case _:
                    return source
    except (SyntaxError, ValueError, RecursionError):
        return source
    line = sum(map(len, source.splitlines(keepends=True)[: statement.lineno - 1]))
    if statement.lineno == 1 and source.startswith(codecs.BOM_UTF8):
        line = len(codecs.BOM_UTF8)
    prefix = _NAMING.match(source, line + statement.col_offset)
    return source if is_read or not prefix else source[: prefix.start()] + source[prefix.end() :]


def _mentions(code: CodeType, name: str) -> bool:
    texts = [each for each in code.co_consts if isinstance(each, str)]
    is_quoted = {"eval", "exec"} & {*code.co_names} and name in re.findall(r"\w+", " ".join(texts))
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return bool(name in code.co_names or is_quoted) or any(_mentions(each, name) for each in inner)


venue = StackExchange()
