"""Starred targets in place of slices."""

from golfkit.shorten.edits import Phase, Rewrite, Trust, rule, table

propose = table(
    rule("V = V[1:] + [A]", "_v, *V = *V, A", eg="xs=xs[1:]+[n]"),
    rule("V = [*V[1:], A]", "_v, *V = *V, A", eg="xs=[*xs[1:],n]"),
    rule("V = [A] + V[:-1]", "*V, _v = A, *V", eg="xs=[n]+xs[:-1]"),
    rule("V = X[:-1]; W = X[-1]", "*V, W = X", eg="ys=xs[:-1];n=xs[-1]"),
    rule("V = X[0]; W = X[1:]", "V, *W = X", eg="n=xs[0];ys=xs[1:]"),
    rule("for V in X: E", "for *V, _v in X: PUT(PUT(E, V[-1], _v), V[:-1], V)",
         "for _v, *V in X: PUT(PUT(E, V[0], _v), V[1:], V)", eg="for i in g:print(i[-1],i[:-1])"),
    rule("[E for V in X]", "[PUT(PUT(E, V[-1], _v), V[:-1], V) for *V, _v in X]",
         "[PUT(PUT(E, V[0], _v), V[1:], V) for _v, *V in X]", eg="[i[0]+min(i[1:])for i in g]"),
)  # fmt: skip

rewrite = Rewrite("unpack with a star", Trust.IDIOM, propose, Phase.TRIM)
