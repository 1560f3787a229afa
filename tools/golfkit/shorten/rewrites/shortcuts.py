"""Forms that agree for the values that a task allows, though not for all."""

import ast
from collections.abc import Iterator

from golfkit.shorten.rewrite import Phase, Place, Rewrite, Trust, local, together
from golfkit.shorten.rules import apart, rule, table
from golfkit.shorten.syntax.patterns import Match
from golfkit.shorten.syntax.tree import literal


def _with_capitals(found: Match) -> bool:
    found["T"] = literal(found["S"].value.upper())
    return True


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
    rule("range(A, B)", "range(B)"),
    rule("int(A ** .5) + 1", "A"),
    rule("A == B or B == C or A == C", "len({A, B, C}) < 3"),
    rule("A != B and B != C and A != C", "A != B != C != A"),
)

sequences = table(
    rule("X.split(S)", "X.split()"),
    rule("X.split('\\n')", "X.split()"),
    rule("open(0).read().splitlines()", "[*open(0)]", "open(0)"),
    rule("open(0).read()", "input()"),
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
    rule("A == S", "A in S"),
    rule("range(len(X))", "X"),
    rule("([A] + X)[-1]", "max([A] + X)", "max(A, A, *X)"),
    rule("max([A] + X)", "max(A, *X)", "max(X)"),
    rule("min([A] + X)", "min(A, *X)", "min(X)"),
    rule("next(X, A)", "max(X)", "min(X)", "[*X, A][0]"),
    rule("[*X, A][0]", "max(X)", "min(X)", "[*X][0]"),
    rule("A.isalpha() and B", "B"),
    rule("A.isupper()", "'@' < A < '['", "A < 'a'"),
    rule("A.islower()", "A > 'Z'"),
    rule("A.isdigit()", "A < ':'"),
    rule("A.lower() in S", "A in FOLD(S + T)", where=_with_capitals),
    rule(
        "A.lower() not in S",
        "A not in FOLD(S + T)",
        where=_with_capitals,
    ),
    rule(
        "for V in X:\n if E > W: I = V; W = E", "I = max(X, key=lambda V: E)", where=apart("W", "E")
    ),
    rule(
        "for V in X:\n if E > W: W = E; I = V", "I = max(X, key=lambda V: E)", where=apart("W", "E")
    ),
    rule(
        "for V in X:\n if E < W: I = V; W = E", "I = min(X, key=lambda V: E)", where=apart("W", "E")
    ),
    rule(
        "for V in X:\n if E < W: W = E; I = V", "I = min(X, key=lambda V: E)", where=apart("W", "E")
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
    if len(codes) == len(values) > 2 and all(31 < code < 127 for code in codes):
        yield literal(bytes(codes))


rewrite = Rewrite(
    "take a shortcut", Trust.GUESS, together(numbers, sequences, as_string), Phase.TRIM
)
