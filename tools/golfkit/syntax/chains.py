"""A chain of one operator, such as `a and b and c` or `a+b+c`, as a list of operands."""

import ast
from collections.abc import Sequence
from functools import reduce

Chain = ast.BoolOp | ast.BinOp


def operands(chain: Chain) -> list[ast.expr]:
    if isinstance(chain, ast.BoolOp):
        return chain.values
    left = chain.left
    goes_on = isinstance(left, ast.BinOp) and type(left.op) is type(chain.op)
    return [*(operands(left) if goes_on else [left]), chain.right]  # type: ignore[arg-type]


def chained(operator: ast.boolop | ast.operator, items: Sequence[ast.expr]) -> ast.expr:
    if isinstance(operator, ast.boolop):
        return ast.BoolOp(operator, [*items]) if items[1:] else items[0]
    return reduce(lambda left, right: ast.BinOp(left, operator, right), items)


def replaced(chain: Chain, run: slice, new: ast.expr) -> ast.expr:
    """The chain with one operand in place of a run of them."""
    items = operands(chain)
    return chained(chain.op, [*items[: run.start], new, *items[run.stop :]])
