"""Forms that agree for the values that a task allows, though not for all."""

import ast
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Phase, Place, Rewrite, Trust, local, rule, table, together
from golfkit.syntax.patterns import Match
from golfkit.syntax.tree import literal


def _with_capitals(found: Match) -> bool:
    found["T"] = literal(found["S"].value.upper())
    return True


_forms = table(
    rule("A >= N", "A > FOLD(N - 1)", eg="n>=3"),
    rule("A <= N", "A < FOLD(N + 1)", eg="n<=3"),
    rule("A == N", "A < FOLD(N + 1)", "A > FOLD(N - 1)", eg=("n==0", "m==5")),
    rule("A != -1", "~A", eg="n if s.find(c)!=-1else t"),
    rule("A > N and C", "A * C > N", eg="n>1and k<m"),
    rule("A == int(A)", "A % 1 == 0", eg="x==int(x)"),
    rule("int(A / B)", "A // B", eg="int(n/m)"),
    rule("bin(A)[2:]", "f'{A:b}'", eg="bin(n)[2:]"),
    rule("bin(A).count('1')", "A.bit_count()", eg="bin(n).count('1')"),
    rule("sum(range(A, B))", "(A + B - 1) * (B - A) // 2", eg="sum(range(m,m+n))"),
    rule("X.count(A)", "A in X", eg="n if s.count(c)else t"),
    rule("X[-1]", "X.pop()", "max(X)", eg="sorted(xs)[-1]"),
    *(rule(f"A.lower() {word} S", f"A {word} FOLD(S + T)", eg=f"c.lower(){word}'ab'",
           where=_with_capitals) for word in ("in", "not in")),
)  # fmt: skip


@local(ast.List, ast.Tuple, ast.Set)
def _as_string(node: ast.List | ast.Tuple | ast.Set, place: Place) -> Iterator[ast.expr]:
    """Characters as a string, and small numbers as bytes: alike to index, loop over and search."""
    values = [item.value if isinstance(item, ast.Constant) else None for item in node.elts]
    words = [value for value in values if isinstance(value, str)]
    codes = [value for value in values if type(value) is int and value < 128]
    if len(words) == len(values) > 1:
        yield literal("".join(words))
    if len(codes) == len(values) > 2:
        yield literal(bytes(codes))


shortcut = Rewrite(
    name="take a shortcut",
    sentence="Many forms agree for the values that a task allows, though not for all.",
    before='print("a"in["a","e"])',
    after='print("a"in"ae")',
    propose=together(_forms, _as_string),
    trust=Trust.GUESS,
    phase=Phase.TRIM,
)
