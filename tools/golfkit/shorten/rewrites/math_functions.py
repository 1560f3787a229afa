"""Operators for the functions of `math`, which may free a program of its import."""

from golfkit.shorten.edits import Rewrite, Trust, rule, table

_PREFIXES = ("math.", "")

propose = table(
    *(rule(f"{prefix}floor(A)", "A // 1", "int(A // 1)", eg=f"{prefix}floor(x)")
      for prefix in _PREFIXES),
    *(rule(f"{prefix}ceil(A)", "-(-A // 1)", "-int(-A // 1)", eg=f"{prefix}ceil(x)")
      for prefix in _PREFIXES),
    *(rule(f"{prefix}sqrt(A)", "A ** .5", eg=f"{prefix}sqrt(n)") for prefix in _PREFIXES),
    *(rule(f"{prefix}fabs(A)", "abs(A)", eg=f"{prefix}fabs(x)") for prefix in _PREFIXES),
    *(rule(f"{prefix}trunc(A)", "int(A)", eg=f"{prefix}trunc(x)") for prefix in _PREFIXES),
    rule("math.pow(A, B)", "A ** B", eg="math.pow(n,m)"),
    rule("math.inf", "1e999", eg="[n,math.inf]"),
    rule("(A if C else B)(D)", "A(D) if C else B(D)", eg="(floor if n else ceil)(x)"),
)  # fmt: skip

rewrite = Rewrite("do without math", Trust.IDIOM, propose)
