"""Chained comparisons, membership and the one-byte operators."""

import ast
from collections.abc import Iterator
from itertools import product
from typing import Any

from golfkit.shorten.rewrites.kit import Phase, Place, Rewrite, Trust, local, rule, table, together
from golfkit.shorten.rewrites.kit.tables import pure
from golfkit.syntax.chains import replaced
from golfkit.syntax.printer import text

_ONE_WAY = {ast.Lt: ast.Gt, ast.LtE: ast.GtE, ast.Eq: ast.Eq, ast.NotEq: ast.NotEq}
MIRRORS: dict[type, Any] = _ONE_WAY | {right: left for left, right in _ONE_WAY.items()}


def _both_ways(node: ast.expr) -> Iterator[ast.Compare]:
    if isinstance(node, ast.Compare):
        yield node
        if all(type(operator) in MIRRORS for operator in node.ops):
            *rest, last = node.left, *node.comparators
            yield ast.Compare(last, [MIRRORS[type(op)]() for op in node.ops[::-1]], rest[::-1])


@local(ast.Compare)
def _mirrored(node: ast.Compare, place: Place) -> list[ast.Compare]:
    return list(_both_ways(node))[1:]


@local(ast.BoolOp)
def _chained(node: ast.BoolOp, place: Place) -> Iterator[ast.expr]:
    values = node.values
    for at in range(len(values) - 1 if isinstance(node.op, ast.And) else 0):
        for left, right in product(_both_ways(values[at]), _both_ways(values[at + 1])):
            for link in _links(left, right):
                yield replaced(node, slice(at, at + 2), link)


def _links(left: ast.Compare, right: ast.Compare) -> Iterator[ast.Compare]:
    match left.comparators[-1], right.left:
        case end, start if text(end) == text(start):
            yield ast.Compare(left.left, left.ops + right.ops, left.comparators + right.comparators)
        case ast.Constant(int(end)), ast.Constant(int(start)) as middle:
            operators = [*left.ops, ast.Lt() if end < start else ast.Gt(), *right.ops]
            yield ast.Compare(left.left, operators, [*left.comparators, middle, *right.comparators])


_forms = table(
    rule("A % N == 0", "A % N < 1", eg="n%3==0"),
    rule("A % 2 == 1", "A % 2", eg="n%2==1"),
    rule("A % 2 < 1", "~A % 2", "1 - A % 2", eg="n%2<1"),
    rule("A % 2 == 0", "~A % 2", eg="n%2==0"),
    rule("len(X) >= N", "len(X) > FOLD(N - 1)", eg="len(xs)>=3"),
    rule("len(X) <= N", "len(X) < FOLD(N + 1)", eg="len(xs)<=3"),
    rule("A == B or A == C", "A in (B, C)", eg="n==1or n==m", where=pure("A")),
    rule("A == B[::-1]", "A[::-1] == B", eg="s==t[::-1]"),
    rule("A == C and B == C", "A == B == C", eg="n==k and m==k"),
    *(rule(f"A - B {sign} 0", f"A {sign} B", eg=f"n-m{sign}0") for sign in (">", "<", "==")),
    rule("A if A > B else B", "max(A, B)", eg="n if n>m else m"),
    rule("-A if A < 0 else A", "abs(A)", eg="-k if k<0else k"),
)  # fmt: skip

compare = Rewrite(
    name="compare more briefly",
    sentence="Comparisons chain, turn round, and join into one `in`.",
    before="a=2;print(1<a and a<3)",
    after="a=2;print(1<a<3)",
    propose=together(_mirrored, _chained, _forms),
    trust=Trust.IDIOM,
    phase=Phase.TRIM,
)
