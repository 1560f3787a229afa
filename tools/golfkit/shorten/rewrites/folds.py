"""A loop that keeps updating one variable, as a comprehension with `:=` in it."""

from golfkit.shorten.edits.proposer import Phase, Rewrite, Trust
from golfkit.shorten.edits.tables import rule, table

_UPDATES = {"V = E": "E", "V += E": "V + E", "V *= E": "V * E"}

propose = table(
    *(
        rule(f"for I in X:\n {condition}{update}\nreturn A", *templates)
        for update, value in _UPDATES.items()
        for condition, clause in (("", ""), ("if C: ", "if C"))
        for values in [f"[V := {value} for I in X {clause}]"]
        for templates in [(f"return [{values}, A][1]", f"return PUT(A, V, [V, *{values}][-1])")]
    ),
    rule("A; return B", "return A or B", "return [A, B][1]"),
)

rewrite = Rewrite("fold a loop into an expression", Trust.IDIOM, propose, Phase.FINISH)
