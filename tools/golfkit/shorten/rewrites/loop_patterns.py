"""Loops that do by hand what a builtin or an operator does, for the usual starting values."""

import ast

from golfkit.shorten.edits import Rewrite, Trust, apart, both, rule, table
from golfkit.syntax.names import altered
from golfkit.syntax.patterns import Match
from golfkit.syntax.printer import text
from golfkit.syntax.tree import nodes

_EXAMPLE = str.maketrans({"E": "len(i)", "I": "s", "U": "u", "V": "i", "W": "j"})


def _counts_down(found: Match) -> bool:
    """The counter is an index, so the loop can end no later than at the first item."""
    indexes = (node.slice for node in nodes(found["BODY"]) if isinstance(node, ast.Subscript))
    return text(found["V"]) in map(text, indexes) and found["V"].id not in altered(found["BODY"])


propose = table(
    rule("for I in range(A): V *= B", "V *= B ** A", eg="for i in range(n):k*=m",
         where=both(apart("I", "B"), apart("V", "B"))),
    *(rule(f"for V in X:\n {first}\n if {key} {sign} W: {updates}",
           f"I = {best}(X, key=lambda V: E)",
           eg=f"j={start}\nfor i in ws:\n {first}\n if {key}{sign}j:{updates}".translate(_EXAMPLE))
      for sign, best, start in ((">", "max", -1), ("<", "min", 99))
      for first, key in (("", "E"), ("U = E", "U"))
      for updates in (f"I = V; W = {key}", f"W = {key}; I = V")),
    rule("while C: BODY; V -= 1", "for V in range(V, -1, -1): BODY", where=_counts_down,
         eg="i=1\nwhile n:k+=n//(1,5)[i];n%=(1,5)[i];i-=1"),
    *(rule(f"for I in X:\n if A {sign} V and C: V = A",
           f"V = {best}([V] + [A for I in X if A {sign} V and C])",
           eg=f"for i in xs:\n if i{sign}k and i%2:k=i", where=apart("V", "A", "C", "X"))
      for sign, best in ((">", "max"), ("<", "min"))),
    # A loop that takes one item off a list at each turn.
    rule("while W: V += E,", "V += [E for _v in W * 1]", eg="while xs:ys+=xs.pop(),"),
    rule("while W: V += E", "V += sum(E for _v in W * 1)", eg="while xs:k+=xs.pop()"),
    rule("W = {}\nfor V in X: W[V] = W.get(V, 0) + 1", "W = {V: X.count(V) for V in X}",
         eg="d={}\nfor i in s:d[i]=d.get(i,0)+1"),
)  # fmt: skip

rewrite = Rewrite("replace a loop with what it works out", Trust.GUESS, propose)
