"""Loops that do by hand what a builtin or an operator does, for the usual starting values."""

from golfkit.shorten.edits import Rewrite, Trust, apart, both, rule, table

_EXAMPLE = str.maketrans({"E": "len(i)", "I": "s", "U": "u", "V": "i", "W": "j"})

propose = table(
    rule("for I in range(A): V *= B", "V *= B ** A", eg="for i in range(n):k*=m",
         where=both(apart("I", "B"), apart("V", "B"))),
    *(rule(f"for V in X:\n {first}\n if {key} {sign} W: {updates}",
           f"I = {best}(X, key=lambda V: E)",
           eg=f"j={start}\nfor i in ws:\n {first}\n if {key}{sign}j:{updates}".translate(_EXAMPLE))
      for sign, best, start in ((">", "max", -1), ("<", "min", 99))
      for first, key in (("", "E"), ("U = E", "U"))
      for updates in (f"I = V; W = {key}", f"W = {key}; I = V")),
    rule("W = {}\nfor V in X: W[V] = W.get(V, 0) + 1", "W = {V: X.count(V) for V in X}",
         eg="d={}\nfor i in s:d[i]=d.get(i,0)+1"),
)  # fmt: skip

rewrite = Rewrite("replace a loop with what it works out", Trust.GUESS, propose)
