"""Changing a variable in place, and under a condition."""

from golfkit.shorten.edits.proposer import Rewrite, Trust
from golfkit.shorten.edits.tables import boolean, pure, rule, table

_OPERATORS = ("+", "-", "*", "/", "//", "%", "**", "|", "&", "^", "<<", ">>")

propose = table(
    *(rule(f"A = A {op} B", f"A {op}= B") for op in _OPERATORS),
    *(rule(f"A = B {op} A", f"A {op}= B") for op in "*|&^"),
    rule("A = A + B + C", "A += B + C"),
    rule("A = A + B - C", "A += B - C"),
    rule("A += -B", "A -= B"),
    rule("A -= -B", "A += B"),
    rule("A += B; A += C", "A += B + C"),
    rule("X.append(A);", "X += A,"),
    rule("X += [A]", "X += A,"),
    rule("X.extend(A);", "X += A"),
    rule("X.add(A);", "X |= {A}"),
    rule("X.update(A);", "X |= A"),
    rule("X.insert(0, A);", "X[:0] = A,", "X = [A] + X"),
    rule("V.clear();", "V = []"),
    rule("if C: V += 1\nelse: W += 1", "V += C; W += NOT(C)", where=boolean("C")),
    rule("X.pop(A);", "del X[A]"),
    rule("X.pop();", "del X[-1]"),
    rule("if C: V = A", "V = A if C else V"),
    rule("if C: V += 1", "V += C", where=boolean("C")),
    rule("if C: V -= 1", "V -= C", where=boolean("C")),
    rule("if C: V += A", "V += A if C else 0", "V += A if C else ''"),
    rule("if C: V -= A", "V -= A if C else 0"),
    rule("if C: V *= A", "V *= A if C else 1"),
    rule("if C: V += A\nelse: V -= B", "V += A if C else -B"),
    rule("if C: V += A\nelse: V += B", "V += A if C else B"),
    rule("if C: V += A\nelse: V = B", "V = V + A if C else B"),
    rule("if C: V = A\nelse: V += B", "V = A if C else V + B"),
    rule("if C: X[I] = A\nelse: X[I] = B", "X[I] = A if C else B"),
    rule("if C: X[I] = A", "X[I] = A if C else X[I]", where=pure("I")),
    rule("if C: V = A; W = B", "V, W = (A, B) if C else (V, W)"),
    rule("if A > V: V = A", "V = max(V, A)"),
    rule("if V < A: V = A", "V = max(V, A)"),
    rule("if A < V: V = A", "V = min(V, A)"),
    rule("if V > A: V = A", "V = min(V, A)"),
    rule("if A > V and C: V = A", "if C: V = max(V, A)", where=pure("C")),
    rule("if C and A > V: V = A", "if C: V = max(V, A)"),
    rule("if A < V and C: V = A", "if C: V = min(V, A)", where=pure("C")),
    rule("if C and A < V: V = A", "if C: V = min(V, A)"),
    *(
        rule(
            f"V = B\nfor I in X:\n if A {sign} V and C: V = A",
            f"V = {best}([B] + [A for I in X if A {sign} B and C])",
            where=pure("B"),
        )
        for sign, best in ((">", "max"), ("<", "min"))
    ),
    rule("V = A if C else V", "if C: V = A"),
    rule("V = A; W = V", "V = W = A"),
    rule("V = A; W = B; I = V", "W, I = B, A"),
    rule("V = A; return V", "return A"),
)

rewrite = Rewrite("update in place", Trust.IDIOM, propose)
