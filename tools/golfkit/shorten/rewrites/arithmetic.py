"""Arithmetic with fewer brackets and shorter operators."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits.proposer import Phase, Place, Rewrite, Trust, local, together
from golfkit.shorten.edits.tables import boolean, pure, rule, table
from golfkit.syntax.folding import NotConstant, value_of
from golfkit.syntax.tree import literal

forms = table(
    rule("A + 1", "-~A"),
    rule("1 + A", "-~A"),
    rule("A - 1", "~-A"),
    rule("-A - 1", "~A"),
    rule("-1 - A", "~A"),
    rule("A - B - 1", "A + ~B"),
    rule("A - 1 - B", "A + ~B"),
    rule("A + B + 1", "A - ~B"),
    rule("A - B + 1", "A - ~-B", "-~A - B"),
    rule("A + 0", "A"),
    rule("0 + A", "A"),
    rule("0 | A", "A"),
    rule("A - 0", "A"),
    rule("0 - A", "-A"),
    rule("1 * A", "A"),
    rule("-1 * A", "-A"),
    rule("A * -1", "-A"),
    rule("--A", "A"),
    rule("A + -B", "A - B"),
    rule("-A + B", "B - A"),
    rule("A - -B", "A + B"),
    rule("-(A - B)", "B - A"),
    rule("-A * -B", "A * B"),
    rule("A - (B + C)", "A - B - C"),
    rule("A - (B - C)", "A - B + C"),
    rule("A + N + M", "A + FOLD(N + M)"),
    rule("A + N - M", "A + FOLD(N - M)"),
    rule("A - N + M", "A + FOLD(M - N)"),
    rule("A - N - M", "A - FOLD(N + M)"),
    rule("A * B + A * C", "A * (B + C)", where=pure("A")),
    rule("A * B - A * C", "A * (B - C)", where=pure("A")),
    rule("B * A + C * A", "(B + C) * A", where=pure("A")),
    rule("B * A - C * A", "(B - C) * A", where=pure("A")),
    *(
        rule(f"(A and B) {sign} (A and C)", f"A * (B {sign} C)", where=boolean("A", "B", "C"))
        for sign in "+-"
    ),
    rule("A * B + A", "A * -~B", where=pure("A")),
    rule("A ** 2", "A * A", where=pure("A")),
    rule("A * A", "A ** 2", where=pure("A")),
    rule("A * 2", "A + A", where=pure("A")),
    rule("A + A", "A * 2", where=pure("A")),
    rule("pow(A, B)", "A ** B"),
    rule("A // 2", "A >> 1"),
    rule("A // 4", "A >> 2"),
    rule("A % 2", "A & 1"),
    rule("A % 4", "A & 3"),
    rule("A % 8", "A & 7"),
    rule("A & 1", "A % 2"),
    rule("2 ** A", "1 << A"),
    rule("A * 2 ** B", "A << B"),
    rule("V, W = divmod(A, B)", "V = A // B; W = A % B", "W = A % B; V = A // B"),
    rule("max(A, B) - min(A, B)", "abs(A - B)"),
    rule("-max(-A, -B)", "min(A, B)"),
    rule("float('inf')", "1e999"),
    rule("int(round(A))", "round(A)"),
    rule("abs(A % N)", "A % N"),
    rule("A / 1", "A"),
    rule("(-A) ** 2", "A ** 2"),
    rule("for I in X: V += I", "V += sum(X)"),
)


@local(ast.Call, ast.Constant)
def values(node: ast.expr, place: Place) -> Iterator[ast.expr]:
    """`ord("a")` as 97, and 2.0 as 2."""
    try:
        value = value_of(node, with_builtins=True)
    except NotConstant:
        return
    if isinstance(node, ast.Call):
        yield literal(value)
    elif isinstance(value, float) and value.is_integer():
        yield literal(int(value))


rewrite = Rewrite("simplify arithmetic", Trust.IDIOM, together(forms, values), Phase.TRIM)
