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
    rule("A if C else B", "C and A", "C or B", "C * A", "NOT(C) * B", "NOT(C) and B",
         eg="s if n>m else''"),
    rule("A if C else B", "A or B", "B or A", "A and B", "B and A", eg="n if n>0else m"),
    rule("A if C else B", "max(A, B)", "min(A, B)", eg="n if n>=m else m"),
    rule("A if C else B", "C * A + B", "A + NOT(C) * B", eg="k if n>m else 0"),
    rule("S if C else T", "X[C::2]", eg="'no'if n>m else'yes'", where=_interleave),
    rule("N if C else M", "M + C * FOLD(N - M)", "M - C * FOLD(M - N)", "M + C", "M - C",
         eg="7if n>m else 3"),
    rule("-1 if C else 1", "1 - 2 * C", "-C | 1", "(-1) ** C", eg="-1if n>m else 1"),
    rule("1 if C else -1", "2 * C - 1", "C or -1", eg="1if n>m else-1"),
    rule("X[N] if C else B", "[*X[N:], B][0]", "[*X, B, B][N]", eg="zs[0]if zs else n"),
    rule("[B, A][C]", "A if C else B", eg="[s,t][n>m]"),
    rule("C and A or B", "A if C else B", eg="n>m and s or t"),
    rule("if C: V += A", "V += C * A", eg="if n>m:k+=n"),
    rule("if C: V -= A", "V -= C * A", eg="if n>m:k-=n"),
    rule("if C: V *= A", "V *= A ** C", eg="if n>m:k*=n"),
    rule("if C: V = 0", "V *= NOT(C)", eg="if n>m:k=0"),
    rule("if C: V = 1", "V |= C", eg="k%=2\nif n>m:k=1"),
    rule("if C: V += A,", "V += [A] * C", eg="if n>m:xs+=k,"),
    rule("max(V, 0)", "V * (V > 0)", eg="max(k,0)"),
    rule(f"sum(E {_LAST} if C)", f"sum(E * C {_LAST})", eg="sum(i for i in xs if i%2)"),
    rule(f"(E {_LAST} if C)", f"[C * E {_LAST}]", eg="''.join(i for i in s if i>'a')"),
    rule("while C:\n if D: BODY", "while C and D: BODY", eg="while n:\n if m:n-=1;k+=m"),
    rule("if C:\n while D: BODY", "while C and D: BODY", eg="if n:\n while k<9:k+=n"),
    rule("while 1:\n BODY\n if C: return A", "while NOT(C): BODY\nreturn A",
         eg="while 1:\n k+=m\n if k>20:return k"),
    rule("while 1:\n BODY\n if C: break", "while NOT(C): BODY",
         eg="while 1:\n k+=m\n if k>20:break"),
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
