"""Chained comparisons, membership and the one-byte operators."""

import ast
from collections.abc import Iterator
from itertools import pairwise, product

from golfkit.shorten.rewrites.kit import (
    Phase,
    Place,
    Rewrite,
    Trust,
    local,
    pure,
    rule,
    table,
    together,
)
from golfkit.syntax.chains import Chain, operands, replaced
from golfkit.syntax.effects import is_seen_to_act
from golfkit.syntax.printer import text
from golfkit.syntax.signs import MIRRORS

_SIGNS = (">", "<", "==")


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


def _options(node: ast.expr) -> Iterator[tuple[ast.expr, list[ast.expr]]]:
    """A value, and what the node compares it with."""
    for way in _both_ways(node):
        match way:
            case ast.Compare(value, [ast.Eq()], others) | ast.Compare(
                value, [ast.In()], [ast.Tuple(others)]
            ) if not is_seen_to_act(value):
                yield value, others


@local(ast.BoolOp, ast.BinOp)
def _membership(chain: Chain, place: Place) -> Iterator[ast.expr]:
    items = operands(chain) if isinstance(chain.op, ast.Or | ast.BitOr) else []
    for at, pair in enumerate(pairwise(items)):
        for (value, some), (other, more) in product(*map(_options, pair)):
            if text(value) == text(other):
                test = ast.Compare(value, [ast.In()], [ast.Tuple(some + more)])
                yield replaced(chain, slice(at, at + 2), test)


_forms = table(
    rule("A % N == 0", "A % N < 1", eg="n%3==0"),
    rule("A % N != 0", "A % N > 0", eg="n%3!=0"),
    rule("A % 2 == 1", "A % 2", eg="n%2==1"),
    rule("A % 2 > 0", "A % 2", eg="n%2>0"),
    rule("A % 2 < 1", "~A % 2", "1 - A % 2", eg="n%2<1"),
    rule("A % 2 == 0", "~A % 2", eg="n%2==0"),
    rule("len(X) == 0", "len(X) < 1", eg="len(zs)==0"),
    rule("len(X) >= N", "len(X) > FOLD(N - 1)", eg="len(xs)>=3"),
    rule("len(X) <= N", "len(X) < FOLD(N + 1)", eg="len(xs)<=3"),
    rule("A != B and A != C", "A not in (B, C)", eg="n!=1and n!=m", where=pure("A")),
    rule("A not in (B, C)", "B != A != C", eg="n not in(1,m)"),
    rule("A == B[::-1]", "A[::-1] == B", eg="s==t[::-1]"),
    rule("A == C and B == C", "A == B == C", eg="n==k and m==k"),
    rule("A == B and C == D", "(A, C) == (B, D)", eg="n==m and s==t"),
    *(rule(f"A - B {sign} 0", f"A {sign} B", eg=f"n-m{sign}0") for sign in _SIGNS),
    *(rule(f"A + B {sign} C", f"A {sign} C - B", f"B {sign} C - A", eg=f"k+m{sign}n+2")
      for sign in _SIGNS),
    *(rule(f"A - B {sign} C", f"A {sign} C + B", eg=f"n-m{sign}k-2") for sign in _SIGNS),
    rule("A if A > B else B", "max(A, B)", eg="n if n>m else m"),
    rule("A if A < B else B", "min(A, B)", eg="n if n<m else m"),
    rule("B if A < B else A", "max(A, B)", eg="m if n<m else n"),
    rule("B if A > B else A", "min(A, B)", eg="m if n>m else n"),
    rule("-A if A < 0 else A", "abs(A)", eg="-k if k<0else k"),
    *(rule(f"A if A {sign} 0 else -A", "abs(A)", eg=f"k if k{sign}0else-k")
      for sign in (">", ">=")),
)  # fmt: skip


compare = Rewrite(
    name="compare more briefly",
    sentence="Comparisons chain, turn round, and join into one `in`.",
    before="a=2;print(1<a and a<3)",
    after="a=2;print(1<a<3)",
    propose=together(_mirrored, _chained, _membership, _forms),
    trust=Trust.IDIOM,
    phase=Phase.TRIM,
)
