"""Operators for the functions of `math`, which may free a program of its import."""

from golfkit.shorten.edits.proposer import Rewrite, Trust
from golfkit.shorten.edits.tables import rule, table

propose = table(
    *(
        each
        for prefix in ("math.", "")
        for each in (
            rule(f"{prefix}floor(A)", "A // 1", "int(A // 1)"),
            rule(f"{prefix}ceil(A)", "-(-A // 1)", "-int(-A // 1)"),
            rule(f"{prefix}sqrt(A)", "A ** .5"),
            rule(f"{prefix}fabs(A)", "abs(A)"),
            rule(f"{prefix}trunc(A)", "int(A)"),
        )
    ),
    rule("math.pow(A, B)", "A ** B"),
    rule("math.inf", "1e999"),
)

rewrite = Rewrite("do without math", Trust.IDIOM, propose)
