"""Starred targets in place of slices."""

from golfkit.shorten.edits.proposer import Phase, Rewrite, Trust
from golfkit.shorten.edits.tables import rule, table

propose = table(
    rule("V = V[1:] + [A]", "_v, *V = *V, A"),
    rule("V = [*V[1:], A]", "_v, *V = *V, A"),
    rule("V = [A] + V[:-1]", "*V, _v = A, *V"),
    rule("V = X[:-1]; W = X[-1]", "*V, W = X"),
    rule("V = X[0]; W = X[1:]", "V, *W = X"),
    rule(
        "for V in X: E",
        "for *V, _v in X: PUT(PUT(E, V[-1], _v), V[:-1], V)",
        "for _v, *V in X: PUT(PUT(E, V[0], _v), V[1:], V)",
    ),
    rule(
        "[E for V in X]",
        "[PUT(PUT(E, V[-1], _v), V[:-1], V) for *V, _v in X]",
        "[PUT(PUT(E, V[0], _v), V[1:], V) for _v, *V in X]",
    ),
)

rewrite = Rewrite("unpack with a star", Trust.IDIOM, propose, Phase.TRIM)
