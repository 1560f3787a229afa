"""Truth values without the words for them. A function's True passes for 1."""

from golfkit.shorten.edits.proposer import Phase, Rewrite, Trust
from golfkit.shorten.edits.tables import boolean, rule, table

propose = table(
    rule("True", "1"),
    rule("False", "0"),
    *(
        each
        for yes, no in (("True", "False"), ("1", "0"))
        for each in (
            rule(f"{yes} if C else {no}", "C", where=boolean("C")),
            rule(f"{no} if C else {yes}", "NOT(C)", "not C"),
            rule(f"{yes} if C else A", "C or A", where=boolean("C")),
            rule(f"A if C else {no}", "C and A", where=boolean("C")),
            rule(f"{no} if C else A", "NOT(C) and A", where=boolean("C")),
            rule(f"A if C else {yes}", "NOT(C) or A", where=boolean("C")),
            rule(f"C == {yes}", "C", where=boolean("C")),
        )
    ),
    rule("bool(A)", "A", tested=True),
    rule("int(C)", "C", "+C", where=boolean("C")),
    rule("len(X)", "X", tested=True),
    rule("len(X) > 0", "X", tested=True),
    *(rule(f"A != {empty}", "A", tested=True) for empty in ("0", "''", "[]")),
    *(rule(f"A == {empty}", "not A") for empty in ("0", "''", "[]")),
    rule("len(X) == 0", "not X", "X == []", "X == ''"),
    rule("len(X) < 1", "not X"),
    rule("len(X) > 0", "X > []", "X > ''"),
    rule("len(X) > N", "X[N:]", tested=True),
    rule("len(X) < N", "not X[FOLD(N - 1):]", where=lambda found: found["N"].value),
    rule("not X", "X == []", "X == ''", "X == 0"),
    rule("not C", "NOT(C)", "1 - C", "C < 1", "C ^ 1", where=boolean("C")),
    rule("not C", "~-C", where=boolean("C"), tested=True),
    rule("not (C or D)", "NOT(C) and NOT(D)"),
    rule("not (C and D)", "NOT(C) or NOT(D)"),
    rule("A not in B", "1 - (A in B)", "(A in B) < 1"),
    rule("A != B", "A - B", tested=True),
    rule("A if C else B", "B if NOT(C) else A"),
    rule("if C: BODY\nelse: REST", "if NOT(C): REST\nelse: BODY", where=lambda f: f["REST"]),
    rule("if C: return A\nBODY\nreturn B", "if NOT(C): BODY; return B\nreturn A"),
    rule("C and not D", "C > D", where=boolean("C", "D")),
    rule("not C and D", "C < D", where=boolean("C", "D")),
    rule("C and A not in B", "C > (A in B)", where=boolean("C")),
    rule("A not in B and C", "(A in B) < C", where=boolean("C")),
    rule("A if X else ''", "X and A"),
    rule("A if X else []", "X and A"),
    rule("A if X else 0", "X and A"),
    rule("A if X else None", "X and A"),
)

rewrite = Rewrite("use a truth value directly", Trust.IDIOM, propose, Phase.TRIM)
