"""Arithmetic with fewer brackets and shorter operators."""

from golfkit.shorten.rewrites.kit import Phase, Rewrite, Trust, rule, table
from golfkit.shorten.rewrites.kit.tables import pure

_PREFIXES = ("math.", "")
_NO_CHANGE = ("A + 0", "0 + A", "0 | A", "A - 0", "1 * A", "--A")

_forms = table(
    rule("A + 1", "-~A", eg="n+1"),
    rule("1 + A", "-~A", eg="1+n"),
    rule("A - 1", "~-A", eg="n-1"),
    rule("A - B - 1", "A + ~B", eg="n-m-1"),
    rule("A - 1 - B", "A + ~B", eg="n-1-m"),
    rule("A + B + 1", "A - ~B", eg="n+m+1"),
    *(rule(form, "A", eg=form.replace("A", "n")) for form in _NO_CHANGE),
    rule("0 - A", "-A", eg="0-n"),
    rule("-1 * A", "-A", eg="-1*n"),
    rule("A * -1", "-A", eg="n*-1"),
    rule("A + -B", "A - B", eg="n+-m"),
    rule("-A + B", "B - A", eg="-n+m"),
    rule("A - (B + C)", "A - B - C", eg="n-(m+k)"),
    *(rule(f"A * B {s} A * C", f"A * (B {s} C)", eg=f"n*m{s}n*k", where=pure("A")) for s in "+-"),
    rule("A ** 2", "A * A", eg="n**2", where=pure("A")),
    rule("A * A", "A ** 2", eg="xs[0]*xs[0]", where=pure("A")),
    rule("pow(A, B)", "A ** B", eg="pow(n,m)"),
    *(rule(f"A // {2**bits}", f"A >> {bits}", eg=f"(n+k)//{2**bits}") for bits in (1, 2)),
    *(rule(f"A % {size}", f"A & {size - 1}", eg=f"(n+k)%{size}") for size in (2, 4, 8)),
    rule("int(round(A))", "round(A)", eg="int(round(x))"),
    rule("ord(S)", "FOLD(ord(S))", eg="n+ord('a')"),
    rule("for I in X: V += I", "V += sum(X)", eg="for i in xs:n+=i"),

    *(rule(f"{prefix}floor(A)", "A // 1", "int(A // 1)", eg=f"{prefix}floor(x)")
      for prefix in _PREFIXES),
    *(rule(f"{prefix}ceil(A)", "-(-A // 1)", "-int(-A // 1)", eg=f"{prefix}ceil(x)")
      for prefix in _PREFIXES),
    *(rule(f"{prefix}sqrt(A)", "A ** .5", eg=f"{prefix}sqrt(n)") for prefix in _PREFIXES),
)  # fmt: skip

simplify = Rewrite(
    name="simplify arithmetic",
    sentence="`-~n` is `n+1` and `~-n` is `n-1`, and neither needs brackets.",
    before="n=3;print((n+1)*2)",
    after="n=3;print(-~n*2)",
    propose=_forms,
    trust=Trust.IDIOM,
    phase=Phase.TRIM,
)
