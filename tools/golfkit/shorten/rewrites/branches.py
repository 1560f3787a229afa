"""`if` statements to conditional expressions, and to `and` and `or`."""

from golfkit.shorten.edits.proposer import Rewrite, Trust
from golfkit.shorten.edits.tables import apart, rule, table

propose = table(
    rule("if C: return A\nelse: return B", "return A if C else B"),
    rule("if C: return A\nreturn B", "return A if C else B"),
    rule("if C: return\nreturn B", "return None if C else B"),
    rule("if C: V = A\nelse: V = B", "V = A if C else B"),
    rule("if C: V += A\nelse: V += B", "V += A if C else B", where=apart("V", "C")),
    rule("if C: V(A)\nelse: V(B)", "V(A if C else B)"),
    rule("if C: V.append(A)\nelse: V.append(B)", "V.append(A if C else B)"),
    rule("if C: A\nelse: B", "A if C else B"),
    rule("if C: A", "C and A"),
    rule("if not C: A", "C or A"),
    rule("A if not C else B", "B if C else A"),
    rule("A if C else (A if D else B)", "A if C or D else B"),
    rule("(A if D else B) if C else B", "A if C and D else B"),
    rule("A if C else (B if D else A)", "A if C or not D else B"),
    rule("V if V else B", "V or B"),
    rule("B if V else V", "V and B"),
)

rewrite = Rewrite("if to an expression", Trust.KEEPS_MEANING, propose)
