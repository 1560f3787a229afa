"""Choosing by index, by product, or by `and` and `or`. Each can fail on some values."""

from golfkit.shorten.rewrites.kit import Phase, Rewrite, Trust, rule, table
from golfkit.syntax.patterns import Match
from golfkit.syntax.tree import literal

_LAST = "for _ in CLAUSES for I in X"


def _interleave(found: Match) -> bool:
    """Work out the string in which the two alternate, if their lengths allow."""
    yes, no = found["S"].value, found["T"].value
    woven = "".join(a + b for a, b in zip(no, [*yes, ""], strict=False))
    found["X"] = literal(woven)
    return (woven[1::2], woven[::2]) == (yes, no)


_forms = table(
    rule("A if C else B", "[B, A][C]", "[A, B][NOT(C)]", "C and A or B", "C * A or B",
         eg="k if n>m else s"),
    rule("A if C else B", "C and A", "C * A", "C * A + B", eg="k if n>m else 0"),
    rule("A if C else B", "NOT(C) and B", "NOT(C) * B", "A + NOT(C) * B", eg="0if n>m else k"),
    rule("A if C else B", "C or B", "A or B", eg=("1if n>m else k", "n if n>0else m")),
    rule("A if C else B", "B or A", "B and A", eg=("m if n<1else n", "m if n>0else n")),
    rule("A if C else B", "max(A, B)", "min(A, B)", eg=("n if n>=m else m", "m if n>=m else n")),
    rule("S if C else T", "X[C::2]", eg="'no'if n>m else'yes'", where=_interleave),
    rule("X[N] if C else B", "[*X[N:], B][0]", "[*X, B, B][N]", eg="zs[0]if zs else n"),
    rule("[B, A][C]", "A if C else B", eg="[s,t][n>m]"),
    rule("if C: V += A", "V += C * A", eg="if n>m:k+=n"),
    rule("max(V, 0)", "V * (V > 0)", eg="max(k,0)"),
    rule(f"sum(E {_LAST} if C)", f"sum(E * C {_LAST})", eg="sum(i for i in xs if i%2)"),
    rule(f"(E {_LAST} if C)", f"[C * E {_LAST}]", eg="''.join(i for i in s if i>'a')"),
    rule("if C:\n while D: BODY", "while C and D: BODY", eg="if n:\n while k<9:k+=n"),
)  # fmt: skip

without_if = Rewrite(
    name="choose without if",
    sentence="An index, a product or `and` and `or` can choose between two values.",
    before="a=1;print(a+4if a>0else a+7)",
    after="a=1;print([a+7,a+4][a>0])",
    propose=_forms,
    trust=Trust.GUESS,
    phase=Phase.FINISH,
)
