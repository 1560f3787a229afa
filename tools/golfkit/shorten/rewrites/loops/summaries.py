"""Loops that do by hand what an operator or a built-in does."""

from golfkit.shorten.rewrites.kit import Rewrite, Trust, rule, table
from golfkit.shorten.rewrites.kit.tables import apart, both

_EXAMPLE = str.maketrans({"E": "len(i)", "I": "s", "U": "u", "V": "i", "W": "j"})

_forms = table(
    rule("for I in range(A): V *= B", "V *= B ** A", eg="for i in range(n):k*=m",
         where=both(apart("I", "B"), apart("V", "B"))),
    *(rule(f"for V in X:\n {first}\n if {key} {sign} W: {updates}",
           f"I = {best}(X, key=lambda V: E)",
           eg=f"j={start}\nfor i in ws:\n {first}\n if {key}{sign}j:{updates}".translate(_EXAMPLE))
      for sign, best, start in ((">", "max", -1), ("<", "min", 99))
      for first, key in (("", "E"), ("U = E", "U"))
      for updates in (f"I = V; W = {key}", f"W = {key}; I = V")),
    *(rule(f"for I in X:\n if A {sign} V and C: V = A",
           f"V = {best}([V] + [A for I in X if A {sign} V and C])",
           eg=f"for i in xs:\n if i{sign}k and i%2:k=i", where=apart("V", "A", "C", "X"))
      for sign, best in ((">", "max"), ("<", "min"))),
    rule("while W: V += E,", "V += [E for _v in W * 1]", eg="while xs:ys+=xs.pop(),"),
    rule("while C: BODY; V -= 1", "for V in range(V, -1, -1): BODY",
         eg="i=1\nwhile n:k+=n//(1,5)[i];n%=(1,5)[i];i-=1"),
    rule("V = N\nfor I in X: BODY; V += 1", "V = FOLD(N - 1)\nfor I in X: V += 1; BODY",
         eg="i=1\nfor j in xs:k+=i*j;i+=1"),
)  # fmt: skip

summary = Rewrite(
    name="replace a loop with what it works out",
    sentence="Some loops do by hand what an operator or `max` does.",
    before="k=1\nfor i in range(3):k*=2\nprint(k)",
    after="k=1;k*=2**3;print(k)",
    propose=_forms,
    trust=Trust.GUESS,
)
