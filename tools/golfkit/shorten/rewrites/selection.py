"""Choosing by index, by product, or by `and` and `or`. Each can fail on some values."""

from golfkit.shorten.edits.proposer import Phase, Rewrite, Trust
from golfkit.shorten.edits.tables import rule, table
from golfkit.syntax.patterns import Match
from golfkit.syntax.tree import literal


def _interleave(found: Match) -> bool:
    """Work out the string in which the two alternate, if their lengths allow."""
    yes, no = found["S"].value, found["T"].value
    woven = "".join(a + b for a, b in zip(no, [*yes, ""], strict=False))
    found["X"] = literal(woven)
    return (woven[1::2], woven[::2]) == (yes, no)


propose = table(
    rule("A if C else B", "[B, A][C]", "[A, B][NOT(C)]", "C and A or B", "C * A or B"),
    rule("A if C else B", "C and A", "C or B", "C * A", "NOT(C) * B", "NOT(C) and B"),
    rule("A if C else B", "A or B", "B or A", "A and B", "B and A", "max(A, B)", "min(A, B)"),
    rule("A if C else B", "C * A + B", "A + NOT(C) * B"),
    rule("S if C else T", "X[C::2]", where=_interleave),
    rule("N if C else M", "M + C * FOLD(N - M)", "M - C * FOLD(M - N)", "M + C", "M - C"),
    rule("-1 if C else 1", "1 - 2 * C", "-C | 1", "(-1) ** C"),
    rule("1 if C else -1", "2 * C - 1", "C or -1"),
    rule("X[N] if C else B", "[*X[N:], B][0]", "[*X, B, B][N]"),
    rule("[B, A][C]", "A if C else B"),
    rule("C and A or B", "A if C else B"),
    rule("if C: V += A", "V += C * A"),
    rule("if C: V -= A", "V -= C * A"),
    rule("if C: V *= A", "V *= A ** C"),
    rule("if C: V = 0", "V *= NOT(C)"),
    rule("if C: V = 1", "V |= C"),
    rule("if C: V += A,", "V += [A] * C"),
    rule("if C: V.append(A)", "V += [A] * C"),
    rule("max(V, 0)", "V * (V > 0)"),
    rule("sum(E for _ in CLAUSES for I in X if C)", "sum(E * C for _ in CLAUSES for I in X)"),
    rule("(E for _ in CLAUSES for I in X if C)", "[C * E for _ in CLAUSES for I in X]"),
    rule("while C:\n if D: BODY", "while C and D: BODY"),
    rule("if C:\n while D: BODY", "while C and D: BODY"),
    rule("while 1:\n BODY\n if C: return A", "while NOT(C): BODY\nreturn A"),
    rule("while 1:\n BODY\n if C: break", "while NOT(C): BODY"),
)

rewrite = Rewrite("choose without if", Trust.GUESS, propose, Phase.FINISH)
