"""The same control flow in fewer statements, or in an expression."""

import ast

from golfkit.shorten.rewrites.kit import Rewrite, Trust, rule, table
from golfkit.syntax.names import jumps
from golfkit.syntax.patterns import Match

_EXITS = {"return A": "return i", "raise A": "raise KeyError(i)"}
_EXITS |= {word: word for word in ("return", "continue", "break")}
_LOOPS = {"for I in X": "for i in xs", "while D": "while n"}


def _never_breaks(found: Match) -> bool:
    return bool(found["REST"]) and not jumps(found["BODY"], ast.Break)


_forms = table(
    *(rule(f"if C: BODY; {leave}\nelse: REST", f"if C: BODY; {leave}\nREST",
           eg=f"for i in xs:\n if i>4:k=0;{code}\n else:k+=i") for leave, code in _EXITS.items()),
    *(rule(f"{loop}: BODY\nelse: REST", f"{loop}: BODY\nREST", eg=f"{code}:n-=1\nelse:k=n",
           where=_never_breaks) for loop, code in _LOOPS.items()),
    *(rule(f"{loop}:\n BODY\n if C: SOME; continue\n REST",
           f"{loop}:\n BODY\n if C: SOME\n else: REST",
           eg=f"{code}:\n n-=1\n if n%2:continue\n k+=n") for loop, code in _LOOPS.items()),
    rule("if C:\n if D: BODY", "if C and D: BODY", eg="if n:\n if k>0:m=0"),
    rule("if not C: BODY\nelse: REST", "if C: REST\nelse: BODY", eg="if not n:k=1\nelse:m=0",
         where=lambda found: found["REST"]),
    rule("if C: 0\nelse: REST", "if not C: REST", eg="if n:0\nelse:m=0",
         where=lambda found: found["REST"]),
    rule("if C: BODY\nelif D: BODY\nelse: REST", "if C or D: BODY\nelse: REST",
         eg="if n>5:m=0\nelif k<0:m=0\nelse:m=1"),
    rule("return None", "return", eg="if n:return None\nreturn s"),
    rule("not C or not D", "not (C and D)", eg="not n or not zs"),
    rule("not A in B", "A not in B", eg="not n in xs"),
    rule("if C: return A\nelse: return B", "return A if C else B",
         eg="if n:return s\nelse:return t"),
    rule("if C: return A\nreturn B", "return A if C else B", eg="if n:return s\nreturn t"),
    rule("if C: return\nreturn B", "return None if C else B", eg="if n:return\nreturn t"),
    rule("if C: V = A\nelse: V = B", "V = A if C else B", eg="if n:k=1\nelse:k=m"),
    rule("if C: V(A)\nelse: V(B)", "V(A if C else B)", eg="if n:print(s)\nelse:print(t)",
         overtakes="VC"),
    rule("if C: A\nelse: B", "A if C else B", eg="if n:xs.pop()\nelse:print(s)"),
    rule("if C: A", "C and A", eg="if n:print(s)"),
    rule("if not C: A", "C or A", eg="if not n:print(s)"),
    rule("A if not C else B", "B if C else A", eg="s if not n else t"),
    rule("(A if D else B) if C else B", "A if C and D else B", eg="(s if k>0else t)if n else t"),
    rule("A if C else (B if D else A)", "A if C or not D else B", eg="s if n>5else t if k else s"),
)  # fmt: skip

simplify = Rewrite(
    name="simplify control flow",
    sentence="Branches that do alike things become one statement, or an expression.",
    before="a=1\nif a:b=2\nelse:b=3\nprint(b)",
    after="a=1;b=2if a else 3;print(b)",
    propose=_forms,
    trust=Trust.KEEPS_MEANING,
)
