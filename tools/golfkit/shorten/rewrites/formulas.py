"""A small formula in one or two of an expression's own parts, in place of the expression."""

import ast
from collections.abc import Iterator
from itertools import permutations

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local
from golfkit.syntax.printer import text
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import inner_values

MOST_PARTS = 5

_OF_ONE = (
    *("-A", "~A", "A % 2", "~A % 2", "A < 1", "A < 2", "A < 0", "A > 0", "A > 1", "A * A"),
    *("A[0]", "A[-1]", "A[1:]", "A[:1]", "[A]", "abs(A)", "len(A)", "sum(A)", "max(A)", "min(A)"),
)
_OF_TWO = (
    *("A + B", "A - B", "A * B", "A % B", "A & B", "A | B", "A ^ B", "A // B", "A ** B"),
    *("A < B", "A == B", "A or B", "A and B", "A in B", "A[B]", "A[B:]", "A[:B]"),
)


@local(ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Call, ast.Subscript)
def propose(node: ast.expr, place: Place) -> Iterator[ast.expr]:
    found = {text(each): each for each in inner_values(node, 2) if type(each) is not ast.Starred}
    chosen = [found[key] for key in sorted(found, key=len, reverse=True)[:MOST_PARTS]]
    room = len(text(node))
    for part in chosen:
        if not isinstance(part, ast.Constant):
            yield from (expression(form, A=part) for form in _OF_ONE)
    for first, second in permutations(chosen, 2):
        if len(text(first)) + len(text(second)) + 1 < room:
            yield from (expression(form, A=first, B=second) for form in _OF_TWO)


rewrite = Rewrite("find a shorter formula", Trust.GUESS, propose, Phase.BLIND)
