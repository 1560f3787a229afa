"""Chains of `and` or of `or`, such as `a and b and c`."""

import ast


def replaced(chain: ast.BoolOp, run: slice, new: ast.expr) -> ast.expr:
    """The chain with one operand in place of a run of them."""
    items = [*chain.values[: run.start], new, *chain.values[run.stop :]]
    return ast.BoolOp(chain.op, items) if items[1:] else new
