"""Code that makes no difference to the answers."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.rewrites.kit import Phase, Place, Rewrite, Trust, local
from golfkit.syntax.tree import Block, changed, inner_values, with_part, without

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
        yield ast.Compare(node.comparators[0], node.ops[1:], node.comparators[1:])


@local(*_KINDS)
def _parts(node: ast.expr, place: Place) -> Iterator[ast.AST]:
    yield from _thinned(node)
    if not isinstance(node, ast.Slice):
        yield from inner_values(node, DEEPEST)


part = Rewrite(
    name="drop part of an expression",
    sentence="A call, an operand, an argument or a condition may make no difference.",
    before='print("a b".split(" "))',
    after='print("a b".split())',
    propose=_parts,
    trust=Trust.GUESS,
    phase=Phase.TRIM,
)


def _remains(statement: ast.stmt) -> Iterator[Block]:
    yield []
    if isinstance(statement, ast.If | ast.For | ast.While | ast.Try | ast.With):
        yield statement.body
    if isinstance(statement, ast.If | ast.For | ast.While) and statement.orelse:
        yield statement.orelse
        yield [changed(statement, orelse=[])]
        yield [changed(statement, orelse=[]), *statement.orelse]
    if isinstance(statement, ast.Assign | ast.Return) and statement.value:
        yield [ast.Expr(statement.value)]
    if isinstance(statement, ast.Assign) and (targets := statement.targets)[1:]:
        for at in range(len(targets)):
            yield [changed(statement, targets=without(targets, at))]


@local(list)
def _statements(block: Block, place: Place) -> Iterator[Block]:
    for at, statement in enumerate(block):
        yield from ([*block[:at], *each, *block[at + 1 :]] for each in _remains(statement))


statement = Rewrite(
    name="drop a statement or a guard",
    sentence="A statement, a branch, or the `if` around one may make no difference.",
    before="a=1\nif a:print(a)",
    after="a=1;print(a)",
    propose=_statements,
    trust=Trust.GUESS,
    phase=Phase.TRIM,
)
