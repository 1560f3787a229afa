"""Loops that count by hand."""

import ast

from golfkit.shorten.edits.proposer import Rewrite, Trust
from golfkit.shorten.edits.tables import apart, both, pure, rule, table
from golfkit.syntax.names import altered, jumps, mentions
from golfkit.syntax.patterns import Match


def _steady(found: Match) -> bool:
    """The body leaves the counter and its bound alone, and always reaches the count."""
    watched = mentions([found["V"], *([found["B"]] if "B" in found else [])])
    body = found["BODY"] + found.get("REST", [])
    return altered(body).isdisjoint(watched) and not jumps(body, ast.Continue, ast.Break)


propose = table(
    rule("while V < B: BODY; V += 1", "for V in range(V, B): BODY", where=_steady),
    rule("while V <= B: BODY; V += 1", "for V in range(V, B + 1): BODY", where=_steady),
    rule("while V < B: BODY; V += N", "for V in range(V, B, N): BODY", where=_steady),
    rule("while V > B: BODY; V -= 1", "for V in range(V, B, -1): BODY", where=_steady),
    rule("while V >= B: BODY; V -= 1", "for V in range(V, B - 1, -1): BODY", where=_steady),
    rule("while V: BODY; V -= 1", "for V in range(V, 0, -1): BODY", where=_steady),
    rule("for I in X: BODY; V += 1", "for V, I in enumerate(X, V): BODY", where=_steady),
    rule("for V, I in enumerate(X): BODY", "V = 0\nfor I in X: BODY; V += 1", where=_steady),
    rule("for V, I in enumerate(X, 1): BODY", "V = 0\nfor I in X: V += 1; BODY", where=_steady),
    rule("for V in range(B): BODY", "V = 0\nwhile V < B: BODY; V += 1", where=_steady),
    rule("for V in range(A, B): BODY", "V = A\nwhile V < B: BODY; V += 1", where=_steady),
    rule("for V in range(A, 0, -1): BODY", "for V in range(A): BODY", where=apart("V", "BODY")),
    rule("for V in range(A): BODY", "for V in [0] * A: BODY", where=apart("V", "BODY")),
    rule("[E for V in range(A)]", "[E for V in [0] * A]", where=apart("V", "E")),
    rule("[E for V in range(A)]", "[E] * A", where=both(apart("V", "E"), pure("E"))),
    *(
        rule(
            f"for V, I in enumerate({arguments}): BODY",
            "for I in X: BODY",
            where=apart("V", "BODY"),
        )
        for arguments in ("X", "X, A")
    ),
    rule("enumerate(X, 0)", "enumerate(X)"),
    rule("enumerate(X, start=A)", "enumerate(X, A)"),
    rule("range(0, A)", "range(A)"),
    rule("range(A, B, 1)", "range(A, B)"),
    rule("range(A - 1, -1, -1)", "range(A)[::-1]"),
    rule("range(A)[::-1]", "range(A - 1, -1, -1)"),
)

rewrite = Rewrite("count a loop another way", Trust.IDIOM, propose)
