"""A loop that keeps updating one variable, as a comprehension with `:=` in it."""

from golfkit.shorten.edits import Phase, Rewrite, Trust, rule, table

_UPDATES = ("V = E", "E", "k=k*i+1"), ("V += E", "V + E", "k+=i"), ("V *= E", "V * E", "k*=i")

propose = table(
    *(rule(f"for I in X:\n {test}{update}\nreturn A",
           f"return [[V := {value} for I in X {test[:-1]}], A][1]",
           f"return PUT(A, V, [V, *[V := {value} for I in X {test[:-1]}]][-1])",
           eg=f"for i in xs:\n {test.replace('C', 'i')}{code}\nreturn k*2")
      for update, value, code in _UPDATES for test in ("", "if C:")),
    rule("A; return B", "return A or B", "return [A, B][1]", eg="xs.sort();return xs[0]"),
)  # fmt: skip

rewrite = Rewrite("fold a loop into an expression", Trust.IDIOM, propose, Phase.FINISH)
