"""Other operators, and operands in another order."""

import ast
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Phase, Place, Rewrite, Trust, local, together
from golfkit.syntax.chains import replaced
from golfkit.syntax.tree import changed, with_part

_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Mod, ast.BitAnd, ast.BitOr, ast.BitXor)


@local(ast.BinOp, ast.AugAssign)
def _arithmetic(node: ast.BinOp | ast.AugAssign, place: Place) -> Iterator[ast.AST]:
    yield from (changed(node, op=op()) for op in _ARITHMETIC if not isinstance(node.op, op))
    if isinstance(node, ast.BinOp):
        yield from (ast.Compare(node.left, [op()], [node.right]) for op in (ast.Lt, ast.Gt))


@local(ast.Compare)
def _comparisons(node: ast.Compare, place: Place) -> Iterator[ast.expr]:
    for at, old in enumerate(node.ops):
        others = (op() for op in (ast.Lt, ast.Gt, ast.Eq) if not isinstance(old, op))
        yield from (with_part(node, "ops", at, op) for op in others)
    if len(node.ops) == 1:
        yield from (ast.BinOp(node.left, op(), node.comparators[0]) for op in _ARITHMETIC)


@local(ast.BoolOp)
def _connectives(node: ast.BoolOp, place: Place) -> Iterator[ast.expr]:
    is_and = isinstance(node.op, ast.And)
    for at in range(len(node.values) - 1):
        left, right = node.values[at : at + 2]
        ops = (ast.Mult, ast.BitAnd) if is_and else (ast.Add, ast.BitOr)
        options: list[ast.expr] = [ast.BinOp(left, op(), right) for op in ops]
        options += [ast.Compare(left, [op()], [right]) for op in (ast.Lt, ast.Gt)]
        yield from (replaced(node, slice(at, at + 2), each) for each in options)


@local(ast.BinOp)
def _operands(node: ast.BinOp, place: Place) -> Iterator[ast.expr]:
    left, op, right = node.left, node.op, node.right
    if isinstance(op, ast.Add | ast.Mult | ast.BitAnd | ast.BitOr | ast.BitXor):
        yield ast.BinOp(right, op, left)
    if isinstance(right, ast.BinOp):
        yield ast.BinOp(ast.BinOp(left, op, right.left), right.op, right.right)
    if isinstance(left, ast.BinOp):
        yield ast.BinOp(left.left, left.op, ast.BinOp(left.right, op, right))
        yield ast.BinOp(ast.BinOp(left.left, op, right), left.op, left.right)


other_operator = Rewrite(
    name="use another operator",
    sentence="Another operator, or another order, often gives the same answers.",
    before="a=1;print(a and 3)",
    after="a=1;print(a*3)",
    propose=together(_arithmetic, _comparisons, _connectives, _operands),
    trust=Trust.GUESS,
    phase=Phase.FINISH,
)
