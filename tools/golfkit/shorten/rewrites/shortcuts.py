"""Forms that agree for the values that a task allows, though not for all."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits.proposer import Phase, Place, Rewrite, Trust, local, together
from golfkit.shorten.edits.tables import rule, table
from golfkit.syntax.patterns import Match
from golfkit.syntax.printer import text
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import literal


def _with_capitals(found: Match) -> bool:
    found["T"] = literal(found["S"].value.upper())
    return True


def _as_digits(found: Match) -> bool:
    found["S"] = literal("".join(text(item) for item in found["ITEMS"]))
    return len(found["S"].value) == len(found["ITEMS"])


numbers = table(
    rule("A >= N", "A > FOLD(N - 1)"),
    rule("A <= N", "A < FOLD(N + 1)"),
    rule("A == N", "A < FOLD(N + 1)", "A > FOLD(N - 1)"),
    rule("A != N", "A > N", "A < N"),
    rule("A == -1", "A < 0"),
    rule("A != -1", "~A"),
    rule("A > 0", "A"),
    rule("not A", "A < 1"),
    rule("A <= B - 1", "A < B"),
    rule("A >= B + 1", "A > B"),
    rule("A < B + 1", "A <= B"),
    rule("A == 0 or A == 1", "A < 2"),
    rule("A in (0, 1)", "A < 2"),
    rule("A in (N, M)", "FOLD(N - 1) < A < FOLD(M + 1)"),
    rule("N if A == N else B", "A if A == N else B", "A if A < FOLD(N + 1) else B"),
    rule("A < 1 or B < 1", "A * B < 1"),
    rule("A == 0 or B == 0", "A * B == 0"),
    rule("A == int(A)", "A % 1 == 0"),
    rule("A / B % 1", "A % B"),
    rule("int(A / B)", "A // B"),
    rule("int(A)", "A // 1"),
    rule("bin(A)[2:]", "f'{A:b}'"),
    rule("hex(A)[2:]", "'%x' % A"),
    rule("format(A, 'b')", "f'{A:b}'"),
    rule("bin(A).count('1')", "A.bit_count()"),
    rule("sum(range(A))", "A * ~-A // 2"),
    rule("sum(range(A, B))", "(A + B - 1) * (B - A) // 2"),
    rule("int(A) * int(B)", "eval(A + '*' + B)"),
    rule(
        "len(str(A)) < N",
        "FOLD(-10 ** (N - 2)) < A < FOLD(10 ** (N - 1))",
        "A < FOLD(10 ** (N - 1))",
    ),
    rule("int(str(A)[-1])", "A % 10"),
    rule("A % 10 % 2", "A % 2"),
    rule("A % 2 and B % 2", "A * B % 2", "A & B % 2"),
    rule("pow(A, B, C)", "A ** B % C"),
    rule("range(A + 1, B)", "range(A)"),
    rule("A + B == C or A + D == E", "A in (C - B, E - D)"),
    rule("A in (*ITEMS,) or A + B == C", "A in (*ITEMS, C - B)"),
    rule("range(A, B)", "range(B)"),
)

sequences = table(
    rule("X.split(S)", "X.split()"),
    rule("X.split('\\n')", "X.split()"),
    rule("open(0).read().splitlines()", "[*open(0)]", "open(0)"),
    rule("open(0).read()", "input()"),
    rule("X.removesuffix('\\n').split('\\n')", "X.splitlines()", "X.split()"),
    rule("X.removesuffix(S)", "X[:-1]", "X.strip()"),
    rule("A * (A not in S)", "A.strip(S)"),
    rule("(A not in S) * A", "A.strip(S)"),
    rule("[*X, ''][0]", "''.join(X)[:1]"),
    rule("['', *X][-1]", "''.join(X)[-1:]"),
    rule("X[::-1][:1]", "X[-1:]"),
    rule("A[A in S:]", "A.strip(S)"),
    rule("X[-1] + X[-2]", "sum(X[-2:])"),
    rule("X[-2] + X[-1]", "sum(X[-2:])"),
    rule("sum(X[-N:]) + X[-M]", "sum(X[-M:])"),
    rule("X[0] + X[1]", "sum(X[:2])", "sum(X)"),
    rule("all(V <= W for V, W in zip(X, X[1:]))", "X == sorted(X)"),
    rule("all(V >= W for V, W in zip(X, X[1:]))", "X == sorted(X)[::-1]"),
    rule("if X: return max(X, **NAMED)", "return max(X, **NAMED, default=None)"),
    rule("if X: return min(X, **NAMED)", "return min(X, **NAMED, default=None)"),
    rule("X[A:A + 1]", "X[A]"),
    rule("X[:-1]", "X.strip()"),
    rule("sorted(X, reverse=True, **NAMED)", "sorted(X, **NAMED)[::-1]"),
    rule("X.count(A)", "A in X"),
    rule("X.strip()", "X[:-1]"),
    rule("X.rstrip(*ARGS)", "X[:-1]"),
    rule("map(int, X.split())", "map(eval, X.split())"),
    rule("X[-1]", "X.pop()", "max(X)"),
    rule("X[0]", "min(X)"),
    rule("X[:1]", "X[0]"),
    rule("X[-1:]", "X[-1]"),
    rule("X[0]", "X[:1]"),
    rule("X[-1]", "X[-1:]"),
    rule("X[:A][::-1]", "X[A - 1::-1]"),
    rule("X[::-1][:A]", "X[:~A:-1]"),
    rule("int(A) in (*ITEMS,)", "A in S", where=_as_digits),
    rule("A in (*ITEMS,)", "A % 2", "~A % 2"),
    rule("A == S", "A in S"),
    rule("range(len(X))", "X"),
    rule("([A] + X)[-1]", "max([A] + X)", "max(A, A, *X)"),
    rule("max([A] + X)", "max(A, *X)", "max(X)"),
    rule("min([A] + X)", "min(A, *X)", "min(X)"),
    rule("next(X, A)", "max(X)", "min(X)", "[*X, A][0]"),
    rule("[*X, A][0]", "max(X)", "min(X)", "[*X][0]"),
    rule("A.isupper()", "'@' < A < '['", "A < 'a'"),
    rule("A.islower()", "A > 'Z'"),
    rule("A.isdigit()", "A < ':'"),
    rule("A.lower() in S", "A in FOLD(S + T)", where=_with_capitals),
    rule(
        "A.lower() not in S",
        "A not in FOLD(S + T)",
        where=_with_capitals,
    ),
)


@local(ast.List, ast.Tuple, ast.Set)
def as_string(node: ast.List | ast.Tuple | ast.Set, place: Place) -> Iterator[ast.expr]:
    """Characters as a string, and small numbers as bytes: alike to index, loop over and search."""
    values = [item.value if isinstance(item, ast.Constant) else None for item in node.elts]
    words = [value for value in values if isinstance(value, str)]
    codes = [value for value in values if type(value) is int and value < 128]
    if len(words) == len(values) > 1:
        yield literal("".join(words))
    if len(codes) == len(values) > 1 and max(codes) < 10:
        yield expression("map(int, S)", S=literal("".join(map(str, codes))))
    if len(codes) == len(values) > 2 and all(31 < code < 127 for code in codes):
        yield literal(bytes(codes))


rewrite = Rewrite(
    "take a shortcut", Trust.GUESS, together(numbers, sequences, as_string), Phase.TRIM
)
