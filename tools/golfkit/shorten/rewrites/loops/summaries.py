"""Loops that do by hand what a built-in does."""

from golfkit.shorten.rewrites.kit import Rewrite, Trust, rule, table

_EXAMPLE = str.maketrans({"E": "len(i)", "I": "s", "U": "u", "V": "i", "W": "j"})

_forms = table(
    *(rule(f"for V in X:\n {first}\n if {key} {sign} W: {updates}",
           f"I = {best}(X, key=lambda V: E)",
           eg=f"j={start}\nfor i in ws:\n {first}\n if {key}{sign}j:{updates}".translate(_EXAMPLE))
      for sign, best, start in ((">", "max", -1), ("<", "min", 99))
      for first, key in (("", "E"), ("U = E", "U"))
      for updates in (f"I = V; W = {key}", f"W = {key}; I = V")),
    rule("while C: BODY; V -= 1", "for V in range(V, -1, -1): BODY",
         eg="i=1\nwhile n:k+=n//(1,5)[i];n%=(1,5)[i];i-=1"),
    rule("V = N\nfor I in X: BODY; V += 1", "V = FOLD(N - 1)\nfor I in X: V += 1; BODY",
         eg="i=1\nfor j in xs:k+=i*j;i+=1"),
)  # fmt: skip

summary = Rewrite(
    name="replace a loop with what it works out",
    sentence="Some loops do by hand what `max`, `min` or `range` does.",
    before='k=0\nfor w in"to","three":\n if len(w)>k:k=len(w);b=w\nprint(b)',
    after='k=0;b=max(("to","three"),key=lambda w:len(w));print(b)',
    propose=_forms,
    trust=Trust.GUESS,
)
