"""Calls, operands, arguments and conditions that make no difference."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local
from golfkit.syntax.tree import changed, inner_values, with_part, without

DEEPEST = 3

_KINDS = (
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Call, ast.Subscript),
    *(ast.List, ast.Tuple, ast.Set, ast.ListComp, ast.GeneratorExp, ast.SetComp, ast.NamedExpr),
    *(ast.Slice, ast.Starred, ast.JoinedStr),
)


def _thinned(node: Any) -> Iterator[ast.AST]:
    """The node less one of its optional parts."""
    for field in ("args", "keywords", "ifs", "generators", "values"):
        items = getattr(node, field, [])
        if len(items) > {"generators": 1, "values": 2}.get(field, 0):
            yield from (changed(node, **{field: without(items, at)}) for at in range(len(items)))
    for field in ("lower", "upper", "step"):
        if getattr(node, field, None):
            yield changed(node, **{field: None})
    for at, clause in enumerate(getattr(node, "generators", [])):
        yield from (with_part(node, "generators", at, each) for each in _thinned(clause))
    if isinstance(node, ast.Compare) and len(node.ops) > 1:
        yield ast.Compare(node.left, node.ops[:-1], node.comparators[:-1])
        yield ast.Compare(node.comparators[0], node.ops[1:], node.comparators[1:])


@local(*_KINDS)
def propose(node: ast.expr, place: Place) -> Iterator[ast.AST]:
    yield from _thinned(node)
    if not isinstance(node, ast.Slice):
        yield from inner_values(node, DEEPEST)


rewrite = Rewrite("drop part of an expression", Trust.GUESS, propose, Phase.TRIM)
