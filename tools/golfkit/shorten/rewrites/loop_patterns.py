"""Loops that do by hand what a builtin or an operator does, for the usual starting values."""

from golfkit.shorten.edits.proposer import Rewrite, Trust
from golfkit.shorten.edits.tables import apart, both, rule, table

_repeated = both(apart("I", "B"), apart("V", "B"))

propose = table(
    *(
        rule(f"for I in range(A): {step}", "V *= B ** A", where=_repeated)
        for step in ("V *= B", "V = B * V")
    ),
    *(
        rule(
            f"for I in range(A): V = {product} % C",
            "if A > 0: V = V * pow(B, A, C) % C",
            where=_repeated,
        )
        for product in ("V * B", "B * V")
    ),
    *(
        rule(f"for V, I in {walk}: {store}", f"W = [{value} for V, I in {walk}]")
        for walk in ("enumerate(X)", "enumerate(X, A)")
        for store, value in (("W[V] = E", "E"), ("\n if C: W[V] = E", "E if C else I"))
    ),
    *(
        rule(
            f"for V in X:\n if F(V) == {best}(map(F, X)): return V",
            f"if X: return {best}(X, key=F)",
        )
        for best in ("max", "min")
    ),
    rule("for I in X:\n try: V += Y[I],\n except: HANDLER", "V += [Y[I] for I in X if I in Y]"),
    *(
        rule(
            f"for V in X:\n {first}\n if {key} {sign} W: {updates}",
            f"I = {best}(X, key=lambda V: E)",
        )
        for sign, best in ((">", "max"), ("<", "min"))
        for first, key in (("", "E"), ("U = E", "U"))
        for updates in (f"I = V; W = {key}", f"W = {key}; I = V")
    ),
    rule("W = {V: 0 for V in X}\nfor I in X: W[I] += 1", "W = {V: X.count(V) for V in X}"),
    rule("W = {}\nfor V in X: W[V] = W.get(V, 0) + 1", "W = {V: X.count(V) for V in X}"),
)

rewrite = Rewrite("replace a loop with what it works out", Trust.GUESS, propose)
