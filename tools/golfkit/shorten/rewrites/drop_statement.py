"""Statements, branches and whole constructs that make no difference."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local
from golfkit.syntax.tree import Block, changed, without


def _remains(statement: ast.stmt) -> Iterator[Block]:
    yield []
    if isinstance(statement, ast.If | ast.For | ast.While | ast.Try | ast.With):
        yield statement.body
    if isinstance(statement, ast.If | ast.For | ast.While) and statement.orelse:
        yield statement.orelse
        yield [changed(statement, orelse=[])]
        yield [changed(statement, orelse=[]), *statement.orelse]
        yield [*statement.orelse, changed(statement, orelse=[])]
    if isinstance(statement, ast.While):
        yield [ast.If(statement.test, statement.body, [])]
    if isinstance(statement, ast.Assign | ast.Return) and statement.value:
        yield [ast.Expr(statement.value)]
    if isinstance(statement, ast.Assign) and (targets := statement.targets)[1:]:
        for at in range(len(targets)):
            yield [changed(statement, targets=without(targets, at))]
    if isinstance(statement, ast.FunctionDef | ast.ClassDef) and statement.decorator_list:
        yield [changed(statement, decorator_list=statement.decorator_list[1:])]


@local(list)
def propose(block: Block, place: Place) -> Iterator[Block]:
    for at, statement in enumerate(block):
        for remains in _remains(statement):
            yield [*block[:at], *remains, *block[at + 1 :]]


rewrite = Rewrite("drop a statement or a guard", Trust.GUESS, propose, Phase.TRIM)
