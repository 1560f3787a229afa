"""Other operators, and operands in another order."""

import ast
from collections.abc import Iterator
from functools import reduce

from golfkit.shorten.rewrites.kit import Phase, Place, Rewrite, Trust, local, together
from golfkit.syntax.names import bindings, mentions
from golfkit.syntax.printer import COMPOUND
from golfkit.syntax.tree import Block, changed, name, with_part

_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Mod, ast.BitAnd, ast.BitOr, ast.BitXor)
_ALIKE_FUNCTIONS = {
    "any": ("max", "sum"),
    "all": ("min",),
    "round": ("int",),
    "float": ("eval", "int"),
    "sorted": ("set",),
}
_ALIKE_METHODS = {
    "splitlines": "split",
    "rstrip": "strip",
    "lstrip": "strip",
    "rfind": "find",
    "casefold": "lower",
    "capitalize": "title",
    "isnumeric": "isdigit",
    "isdecimal": "isdigit",
}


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
        if is_and and isinstance(left, ast.Compare):
            options += _continued(left, right)
        for option in options:
            values = [*node.values[:at], option, *node.values[at + 2 :]]
            yield reduce(lambda a, b: ast.BoolOp(node.op, [a, b]), values)


def _continued(left: ast.Compare, right: ast.expr) -> Iterator[ast.expr]:
    """`a < b and c < d` as `a < b != c < d`, where the link happens always to hold."""
    ops, rest = (right.ops, right.comparators) if isinstance(right, ast.Compare) else ([], [])
    start = right.left if isinstance(right, ast.Compare) else right
    for link in (ast.Lt, ast.Gt, ast.NotEq, ast.Eq):
        yield ast.Compare(left.left, [*left.ops, link(), *ops], [*left.comparators, start, *rest])


@local(ast.Name, ast.Attribute)
def _functions(node: ast.Name | ast.Attribute, place: Place) -> Iterator[ast.expr]:
    if isinstance(node, ast.Name):
        yield from map(name, _ALIKE_FUNCTIONS.get(node.id, ()))
    elif node.attr in _ALIKE_METHODS:
        yield changed(node, attr=_ALIKE_METHODS[node.attr])


other_operator = Rewrite(
    name="use another operator",
    sentence="Another operator or built-in often gives the same answers, as `*` does for `and`.",
    before="a=1;print(a and 3)",
    after="a=1;print(a*3)",
    propose=together(_arithmetic, _comparisons, _connectives, _functions),
    trust=Trust.GUESS,
    phase=Phase.FINISH,
)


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


@local(ast.BoolOp)
def _conditions(node: ast.BoolOp, place: Place) -> Iterator[ast.expr]:
    values = node.values
    for at in range(len(values) - 1):
        yield changed(node, values=[*values[:at], values[at + 1], values[at], *values[at + 2 :]])


@local(list)
def _statements(block: Block, place: Place) -> Iterator[Block]:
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


reorder = Rewrite(
    name="change the order",
    sentence="Operands or statements in another order can spare a bracket, a space or a line.",
    before="a=2;print(a*(a*3))",
    after="a=2;print(a*a*3)",
    propose=together(_operands, _conditions, _statements),
    trust=Trust.GUESS,
    phase=Phase.FINISH,
)
