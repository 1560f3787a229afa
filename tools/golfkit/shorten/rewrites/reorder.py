"""Operands and statements in another order, which can spare a bracket, a space or a line."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local, together
from golfkit.syntax.names import bindings, mentions
from golfkit.syntax.printer import COMPOUND
from golfkit.syntax.tree import Block, changed


@local(ast.BinOp)
def operands(node: ast.BinOp, place: Place) -> Iterator[ast.expr]:
    left, op, right = node.left, node.op, node.right
    if isinstance(op, ast.Add | ast.Mult | ast.BitAnd | ast.BitOr | ast.BitXor):
        yield ast.BinOp(right, op, left)
    if isinstance(right, ast.BinOp):
        yield ast.BinOp(ast.BinOp(left, op, right.left), right.op, right.right)
    if isinstance(left, ast.BinOp):
        yield ast.BinOp(left.left, left.op, ast.BinOp(left.right, op, right))
        yield ast.BinOp(ast.BinOp(left.left, op, right), left.op, left.right)


@local(ast.BoolOp)
def conditions(node: ast.BoolOp, place: Place) -> Iterator[ast.expr]:
    values = node.values
    for at in range(len(values) - 1):
        yield changed(node, values=[*values[:at], values[at + 1], values[at], *values[at + 2 :]])


@local(list)
def statements(block: Block, place: Place) -> Iterator[Block]:
    for at in range(len(block) - 1):
        before, (first, second), after = block[:at], block[at : at + 2], block[at + 2 :]
        follows_a_temporary = bool(before) and bindings(before[-1]) & mentions(second)
        if isinstance(first, COMPOUND) != isinstance(second, COMPOUND) or follows_a_temporary:
            yield [*before, second, first, *after]
        if isinstance(first, ast.If | ast.For | ast.While | ast.Try) and not isinstance(
            second, COMPOUND
        ):
            yield [*before, changed(first, body=[*first.body, second]), *after]
        if isinstance(second, ast.If | ast.For | ast.While) and not isinstance(first, COMPOUND):
            yield [*before, changed(second, body=[first, *second.body]), *after]
    for at, loop in enumerate(block):
        if isinstance(loop, ast.If | ast.For | ast.While) and len(loop.body) > 1:
            before, after = block[:at], block[at + 1 :]
            yield [*before, changed(loop, body=loop.body[:-1]), loop.body[-1], *after]
            yield [*before, loop.body[0], changed(loop, body=loop.body[1:]), *after]


rewrite = Rewrite(
    "change the order", Trust.GUESS, together(operands, conditions, statements), Phase.FINISH
)
