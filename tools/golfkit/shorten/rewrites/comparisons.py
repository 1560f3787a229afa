"""Chained comparisons, membership and the one-byte operators."""

import ast
from collections.abc import Iterator
from itertools import product

from golfkit.shorten.edits.proposer import Phase, Place, Rewrite, Trust, local, together
from golfkit.shorten.edits.tables import pure, rule, table
from golfkit.syntax.printer import text

_MIRRORS: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.Gt,
    ast.Gt: ast.Lt,
    ast.LtE: ast.GtE,
    ast.GtE: ast.LtE,
    ast.Eq: ast.Eq,
    ast.NotEq: ast.NotEq,
}


def _both_ways(node: ast.expr) -> Iterator[ast.Compare]:
    if isinstance(node, ast.Compare):
        yield node
        if all(type(operator) in _MIRRORS for operator in node.ops):
            *rest, last = node.left, *node.comparators
            yield ast.Compare(last, [_MIRRORS[type(op)]() for op in node.ops[::-1]], rest[::-1])


@local(ast.Compare)
def mirrored(node: ast.Compare, place: Place) -> list[ast.Compare]:
    return list(_both_ways(node))[1:]


@local(ast.BoolOp)
def chained(node: ast.BoolOp, place: Place) -> Iterator[ast.expr]:
    values = node.values
    for at in range(len(values) - 1 if isinstance(node.op, ast.And) else 0):
        for left, right in product(_both_ways(values[at]), _both_ways(values[at + 1])):
            for link in _links(left, right):
                rest = [*values[:at], link, *values[at + 2 :]]
                yield ast.BoolOp(node.op, rest) if rest[1:] else link


def _links(left: ast.Compare, right: ast.Compare) -> Iterator[ast.Compare]:
    match left.comparators[-1], right.left:
        case end, start if text(end) == text(start):
            yield ast.Compare(left.left, left.ops + right.ops, left.comparators + right.comparators)
        case ast.Constant(int(end)), ast.Constant(int(start)) as middle:
            operators = [*left.ops, ast.Lt() if end < start else ast.Gt(), *right.ops]
            yield ast.Compare(left.left, operators, [*left.comparators, middle, *right.comparators])


forms = table(
    rule("A % N == 0", "A % N < 1"),
    rule("A % N != 0", "A % N > 0"),
    rule("A % 2 == 1", "A % 2"),
    rule("A % 2 > 0", "A % 2"),
    rule("A % 2 < 1", "~A % 2", "1 - A % 2"),
    rule("A % 2 == 0", "~A % 2"),
    rule("len(X) == 0", "len(X) < 1"),
    rule("len(X) >= N", "len(X) > FOLD(N - 1)"),
    rule("len(X) <= N", "len(X) < FOLD(N + 1)"),
    rule("A == B or A == C", "A in (B, C)", where=pure("A")),
    rule("B == A or C == A", "A in (B, C)", where=pure("A")),
    rule("A in (*ITEMS,) or A == C", "A in (*ITEMS, C)", where=pure("A")),
    rule("A in (*ITEMS,) or C == A", "A in (*ITEMS, C)", where=pure("A")),
    rule("A != B and A != C", "A not in (B, C)", where=pure("A")),
    rule("A not in (B, C)", "B != A != C"),
    rule("A != B != C and A != C", "A != B != C != A", where=pure("A")),
    rule("A == C and B == C", "A == B == C"),
    rule("A == B and C == D", "(A, C) == (B, D)"),
    rule("A - B > 0", "A > B"),
    rule("A - B < 0", "A < B"),
    rule("A - B == 0", "A == B"),
    rule("A if A > B else B", "max(A, B)"),
    rule("A if A < B else B", "min(A, B)"),
    rule("B if A < B else A", "max(A, B)"),
    rule("B if A > B else A", "min(A, B)"),
)

rewrite = Rewrite(
    "compare more briefly", Trust.IDIOM, together(mirrored, chained, forms), Phase.TRIM
)
