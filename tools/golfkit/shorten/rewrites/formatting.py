"""f-strings to `%` and to concatenation."""

import ast
import re
from collections.abc import Iterator

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local
from golfkit.syntax.chains import chained
from golfkit.syntax.tree import literal


def _directive(field: ast.FormattedValue) -> str | None:
    match field.format_spec:
        case None:
            return "%r" if field.conversion == ord("r") else "%s"
        case ast.JoinedStr([ast.Constant(str(spec))]) if re.fullmatch(r">?[\d.]*[dfxo]?", spec):
            return "%" + spec.lstrip(">") + "s" * (not spec[-1].isalpha())
    return None


@local(ast.JoinedStr)
def propose(node: ast.JoinedStr, place: Place) -> Iterator[ast.expr]:
    fields = [part for part in node.values if isinstance(part, ast.FormattedValue)]
    directives = {field: _directive(field) for field in fields}
    if not fields or not all(directives.values()):
        return
    pieces = [
        directives[part] or "" if isinstance(part, ast.FormattedValue) else _escaped(part)
        for part in node.values
    ]
    values = [field.value for field in fields]
    operand = ast.Tuple(values) if values[1:] else values[0]
    yield ast.BinOp(literal("".join(pieces)), ast.Mod(), operand)
    if set(directives.values()) == {"%s"}:
        terms = [
            part.value if isinstance(part, ast.FormattedValue) else part for part in node.values
        ]
        yield chained(ast.Add(), terms)


def _escaped(part: ast.expr) -> str:
    assert isinstance(part, ast.Constant)
    return str(part.value).replace("%", "%%")


rewrite = Rewrite("format a string another way", Trust.IDIOM, propose, Phase.FINISH)
