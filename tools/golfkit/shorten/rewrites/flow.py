"""The same control flow in fewer statements."""

import ast

from golfkit.shorten.edits.proposer import Rewrite, Trust
from golfkit.shorten.edits.tables import rule, table
from golfkit.syntax.names import jumps
from golfkit.syntax.patterns import Match
from golfkit.syntax.tree import holds

_EXITS = ("return A", "return", "continue", "break", "raise A")
_LOOPS = ("for I in X", "while D")


def _is_dead(found: Match) -> bool:
    """A `yield` makes a generator even where it cannot be reached."""
    return bool(found["REST"]) and not holds(found["REST"], ast.Yield)


def _never_breaks(found: Match) -> bool:
    return bool(found["REST"]) and not jumps(found["BODY"], ast.Break)


propose = table(
    *(rule(f"{leave}\nREST", leave, where=_is_dead) for leave in _EXITS),
    *(rule(f"if C: BODY; {leave}\nelse: REST", f"if C: BODY; {leave}\nREST") for leave in _EXITS),
    *(
        rule(f"{loop}: BODY\nelse: REST", f"{loop}: BODY\nREST", where=_never_breaks)
        for loop in _LOOPS
    ),
    *(
        rule(
            f"{loop}:\n BODY\n if C: SOME; continue\n REST",
            f"{loop}:\n BODY\n if C: SOME\n else: REST",
        )
        for loop in _LOOPS
    ),
    rule("if C:\n if D: BODY", "if C and D: BODY"),
    rule("if C: NONE\nelse: BODY", "if not C: BODY", where=lambda found: not found["NONE"]),
    rule("if not C: BODY\nelse: REST", "if C: REST\nelse: BODY", where=lambda found: found["REST"]),
    rule("if C: return A\nif D: return A", "if C or D: return A"),
    rule("if C: BODY\nelif D: BODY\nelse: REST", "if C or D: BODY\nelse: REST"),
    rule("while N:\n if C: break\n BODY", "while not C: BODY", where=lambda f: f["N"].value),
    rule("while D:\n if C: break\n BODY", "while D and not C: BODY"),
    rule("return None", "return"),
    rule("not not C", "C", tested=True),
    rule("not C and not D", "not (C or D)"),
    rule("not C or not D", "not (C and D)"),
    rule("not A in B", "A not in B"),
)

rewrite = Rewrite("simplify control flow", Trust.KEEPS_MEANING, propose)
