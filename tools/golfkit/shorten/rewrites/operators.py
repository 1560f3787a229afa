"""Another operator or builtin that gives the same answers, as `<` does for many an `==`."""

import ast
from collections.abc import Iterator
from functools import reduce

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local, together
from golfkit.syntax.tree import changed, name, with_part

_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Mod, ast.BitAnd, ast.BitOr, ast.BitXor)
_KIN = {
    "any": ("max", "sum"),
    "all": ("min",),
    "round": ("int",),
    "float": ("eval", "int"),
    "sorted": ("set",),
}
_KINDRED_METHODS = {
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
def arithmetic(node: ast.BinOp | ast.AugAssign, place: Place) -> Iterator[ast.AST]:
    yield from (changed(node, op=op()) for op in _ARITHMETIC if not isinstance(node.op, op))
    if isinstance(node, ast.BinOp):
        yield from (ast.Compare(node.left, [op()], [node.right]) for op in (ast.Lt, ast.Gt))


@local(ast.Compare)
def comparisons(node: ast.Compare, place: Place) -> Iterator[ast.expr]:
    for at, old in enumerate(node.ops):
        others = (op() for op in (ast.Lt, ast.Gt, ast.Eq) if not isinstance(old, op))
        yield from (with_part(node, "ops", at, op) for op in others)
    if len(node.ops) == 1:
        yield from (ast.BinOp(node.left, op(), node.comparators[0]) for op in _ARITHMETIC)


@local(ast.BoolOp)
def connectives(node: ast.BoolOp, place: Place) -> Iterator[ast.expr]:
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
def functions(node: ast.Name | ast.Attribute, place: Place) -> Iterator[ast.expr]:
    if isinstance(node, ast.Name):
        yield from map(name, _KIN.get(node.id, ()))
    elif node.attr in _KINDRED_METHODS:
        yield changed(node, attr=_KINDRED_METHODS[node.attr])


propose = together(arithmetic, comparisons, connectives, functions)
rewrite = Rewrite("use another operator", Trust.GUESS, propose, Phase.FINISH)
