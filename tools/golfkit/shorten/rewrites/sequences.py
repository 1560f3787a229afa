"""Idioms for lists, strings and sets."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits.proposer import Phase, Place, Rewrite, Trust, local, together
from golfkit.shorten.edits.tables import apart, pure, rule, table
from golfkit.syntax.tree import name

forms = table(
    rule("list(X)", "[*X]"),
    rule("tuple(X)", "(*X,)"),
    rule("set(X)", "{*X}"),
    rule("frozenset(X)", "{*X}"),
    rule("list()", "[]"),
    rule("dict()", "{}"),
    rule("X.copy()", "X * 1", "{**X}", "{*X}"),
    rule("X[:]", "X * 1"),
    rule("V = [*X]", "*V, = X"),
    rule("reversed(X)", "X[::-1]"),
    rule("[*X[::-1]]", "X[::-1]"),
    rule("X[len(X) - N]", "X[-N]"),
    rule("X[len(X) - 1 - A]", "X[~A]"),
    rule("X[len(X) - A - 1]", "X[~A]"),
    rule("X[len(X) + ~A]", "X[~A]"),
    rule("X[A:len(X)]", "X[A:]"),
    rule("X[:len(X) - N]", "X[:-N]"),
    rule("X[len(X)::-1]", "X[::-1]"),
    rule("X[len(X) - 1::-1]", "X[::-1]"),
    rule("[] + X", "X"),
    rule("X + []", "X"),
    rule("'' + X", "X"),
    rule("X + ''", "X"),
    rule("{} | X", "X"),
    rule("set() | X", "X"),
    rule("[*ITEMS] + X", "[*ITEMS, *X]"),
    rule("X + [*ITEMS]", "[*X, *ITEMS]"),
    rule("[A, *X]", "[A] + X"),
    rule("[*X, A]", "X + [A]"),
    rule("[A, B, *ITEMS]", "(A, B, *ITEMS)"),
    rule("{A, B, *ITEMS}", "(A, B, *ITEMS)"),
    rule("(A, B, *ITEMS)", "[A, B, *ITEMS]", where=lambda found: len(found["ITEMS"]) > 2),
    rule("X.keys()", "X"),
    rule("X.get(A, None)", "X.get(A)"),
    rule("X[A] if A in X else B", "X.get(A, B)"),
    rule("X.startswith(S)", "X[:FOLD(len(S))] == S"),
    rule("X.endswith(S)", "X[-FOLD(len(S)):] == S", where=lambda found: found["S"].value),
    rule("X.count(A) > 0", "A in X"),
    rule("X.find(A) != -1", "A in X"),
    rule("X.find(A) == -1", "A not in X"),
    rule("X.index(A)", "X.find(A)"),
    rule("X.union(Y)", "X | Y"),
    rule("X.intersection(Y)", "X & Y"),
    rule("X.difference(Y)", "X - Y"),
    rule("X.issubset(Y)", "X <= Y"),
    rule("V.sort(**NAMED);", "V = sorted(V, **NAMED)"),
    rule("V = sorted(V, **NAMED)", "V.sort(**NAMED)"),
    rule("V.reverse();", "V = V[::-1]"),
    rule("sorted(X, **NAMED)[0]", "min(X, **NAMED)"),
    rule("sorted(X)[-1]", "max(X)"),
    rule("sorted(X, reverse=True)", "sorted(X)[::-1]"),
    rule("sorted(X, reverse=C)", "sorted(X)[::-1 if C else 1]", "sorted(X)[::1 - 2 * C]"),
    rule("lambda V: F(V)", "F", where=apart("V", "F")),
    rule("sorted(sorted(X), key=lambda V: E)", "sorted(X, key=lambda V: (E, V))"),
    rule("[*X[::-1], A][0]", "[A, *X][-1]"),
    rule("[*X][::-1][A]", "[*X][~A]"),
    rule("X[::-1][0]", "X[-1]"),
    rule("[*[*X]]", "[*X]"),
    rule("A in X.keys()", "A in X"),
    rule("str(A)", "f'{A}'"),
    rule("f'{A}'", "str(A)"),
    rule("isinstance(A, V)", "type(A) == V"),
    rule("type(A) is B", "type(A) == B"),
    rule("A is None", "A == None"),
    rule("A is not None", "A != None"),
    rule("F(A[0], A[1])", "F(*A)", where=pure("A")),
    rule("F([*X])", "F(X)"),
    rule("(*SOME,) = map(F, X); (*OTHERS,) = map(F, Y)", "(*SOME, *OTHERS) = map(F, X + Y)"),
    rule("X.split(S) + Y.split(S)", "(X + S + Y).split(S)"),
    rule("V = X[0]", "V, *_v = X"),
    rule("V = X[0]; W = X[1]", "V, W, *_v = X"),
    rule("V = F(A); W = F(B)", "V, W = map(F, (A, B))"),
)


@local(ast.Lambda)
def methods(node: ast.Lambda, place: Place) -> Iterator[ast.expr]:
    """`lambda v: v.lower()` as `str.lower`."""
    match node:
        case ast.Lambda(
            ast.arguments(args=[only]), ast.Call(ast.Attribute(ast.Name(owner), method), [], [])
        ):
            if owner == only.arg:
                yield from (ast.Attribute(name(kind), method) for kind in ("str", "int"))


rewrite = Rewrite("use a sequence idiom", Trust.IDIOM, together(forms, methods), Phase.TRIM)
