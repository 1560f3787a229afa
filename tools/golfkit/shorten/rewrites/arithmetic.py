"""Arithmetic with fewer brackets and shorter operators."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local, pure, rule, table, together
from golfkit.syntax.folding import NotConstant, value_of
from golfkit.syntax.tree import literal

_NO_CHANGE = ("A + 0", "0 + A", "0 | A", "A - 0", "1 * A", "--A")

forms = table(
    rule("A + 1", "-~A", eg="n+1"),
    rule("1 + A", "-~A", eg="1+n"),
    rule("A - 1", "~-A", eg="n-1"),
    rule("-1 - A", "~A", eg="-1-n"),
    rule("A - B - 1", "A + ~B", eg="n-m-1"),
    rule("A - 1 - B", "A + ~B", eg="n-1-m"),
    rule("A + B + 1", "A - ~B", eg="n+m+1"),
    rule("A - B + 1", "A - ~-B", "-~A - B", eg="n-m+1"),
    *(rule(form, "A", eg=form.replace("A", "n")) for form in _NO_CHANGE),
    rule("0 - A", "-A", eg="0-n"),
    rule("-1 * A", "-A", eg="-1*n"),
    rule("A * -1", "-A", eg="n*-1"),
    rule("A + -B", "A - B", eg="n+-m"),
    rule("-A + B", "B - A", eg="-n+m"),
    rule("A - -B", "A + B", eg="n--m"),
    rule("-(A - B)", "B - A", eg="-(n-m)"),
    rule("-(A or -B)", "-A or B", eg="-(n or-m)"),
    rule("-A * -B", "A * B", eg="-n*-m"),
    rule("A - (B + C)", "A - B - C", eg="n-(m+k)"),
    rule("A - (B - C)", "A - B + C", eg="n-(m-k)"),
    rule("A + N + M", "A + FOLD(N + M)", eg="n+2+3"),
    rule("A + N - M", "A + FOLD(N - M)", eg="n+5-3"),
    rule("A - N + M", "A + FOLD(M - N)", eg="n-2+3"),
    rule("A - N - M", "A - FOLD(N + M)", eg="n-2-3"),
    *(rule(f"A * B {s} A * C", f"A * (B {s} C)", eg=f"n*m{s}n*k", where=pure("A")) for s in "+-"),
    *(rule(f"B * A {s} C * A", f"(B {s} C) * A", eg=f"m*n{s}k*n", where=pure("A")) for s in "+-"),
    rule("A * B + A", "A * -~B", eg="n*m+n", where=pure("A")),
    rule("A ** 2", "A * A", eg="n**2", where=pure("A")),
    rule("A * A", "A ** 2", eg="xs[0]*xs[0]", where=pure("A")),
    rule("A * 2", "A + A", eg="n*2", where=pure("A")),
    rule("A + A", "A * 2", eg="xs[0]+xs[0]", where=pure("A")),
    rule("pow(A, B)", "A ** B", eg="pow(n,m)"),
    *(rule(f"A // {2**bits}", f"A >> {bits}", eg=f"(n+k)//{2**bits}") for bits in (1, 2)),
    *(rule(f"A % {size}", f"A & {size - 1}", eg=f"(n+k)%{size}") for size in (2, 4, 8)),
    rule("A & 1", "A % 2", eg="k&1"),
    rule("2 ** A", "1 << A", eg="2**(n+m)"),
    rule("A * 2 ** B", "A << B", eg="k*2**m"),
    rule("V, W = divmod(A, B)", "V = A // B; W = A % B", "W = A % B; V = A // B",
         eg="n,k=divmod(n,m)"),
    rule("max(A, B) - min(A, B)", "abs(A - B)", eg="max(n,k)-min(n,k)"),
    rule("-max(-A, -B)", "min(A, B)", eg="-max(-n,-k)"),
    rule("float('inf')", "1e999", eg="[n,float('inf')]"),
    rule("int(round(A))", "round(A)", eg="int(round(x))"),
    rule("(-A) ** 2", "A ** 2", eg="(-k)**2"),
    rule("for I in X: V += I", "V += sum(X)", eg="for i in xs:n+=i"),
)  # fmt: skip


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
