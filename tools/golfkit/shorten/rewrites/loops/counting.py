"""Other ways to count the turns of a loop."""

import ast

from golfkit.shorten.rewrites.kit import Rewrite, Trust, rule, table
from golfkit.shorten.rewrites.kit.tables import apart, both, pure
from golfkit.syntax.effects import altered
from golfkit.syntax.names import jumps, mentions
from golfkit.syntax.patterns import Match


def _steady(found: Match) -> bool:
    """The body leaves the counter and its bound alone, and always reaches the count."""
    watched = mentions([found["V"], *([found["B"]] if "B" in found else [])])
    body = found["BODY"] + found.get("REST", [])
    return altered(body).isdisjoint(watched) and not jumps(body, ast.Continue, ast.Break)


_forms = table(
    rule("while V < B: BODY; V += 1", "for V in range(V, B): BODY",
         eg="i=k\nwhile i<n:print(i);i+=1", where=_steady),
    rule("V = A\nwhile V < B: BODY; V += 1", "for V in range(A, B): BODY",
         eg="i=k\nwhile i<n:print(i);i+=1", where=_steady),
    rule("while V: BODY; V -= 1", "for V in range(V, 0, -1): BODY", eg="i=n\nwhile i:print(i);i-=1",
         where=_steady),
    rule("for I in X: BODY; V += 1", "for V, I in enumerate(X, V): BODY",
         eg="i=k\nfor j in s:print(i,j);i+=1", where=_steady),
    rule("for V, I in enumerate(X): BODY", "V = 0\nfor I in X: BODY; V += 1",
         eg="for i,j in enumerate(s):print(i,j)", where=_steady),
    rule("for V in range(A, B): BODY", "V = A\nwhile V < B: BODY; V += 1",
         eg="for i in range(k,n):print(i)", where=_steady),
    rule("for V in range(A): BODY", "for V in [0] * A: BODY", eg="for i in range(n):k*=2",
         where=apart("V", "BODY")),
    rule("[E for V in range(A)]", "[E for V in [0] * A]", eg="[s for i in range(n)]",
         where=apart("V", "E")),
    rule("[E for V in range(A)]", "[E] * A", eg="[s for i in range(n)]",
         where=both(apart("V", "E"), pure("E"))),
    rule("range(0, A)", "range(A)", eg="range(0,n)"),
    rule("range(A - 1, -1, -1)", "range(A)[::-1]", eg="range(n-1,-1,-1)"),
    rule("for V in range(1, N): E", "for V in range(FOLD(N - 1)): PUT(E, V, -~V)",
         eg="for i in range(1,10):print(i*n)"),
    rule("[E for V in range(1, A + 1)]", "[PUT(E, V, -~V) for V in range(A)]",
         eg="[i*i for i in range(1,n+1)]"),
    # One more than A is a multiple of N just when A leaves the largest remainder.
    *(rule(f"{sign}A % N < 1", "A % N // FOLD(N - 1)", eg=f"{sign}n%3<1",
           where=lambda found: found["N"].value > 1) for sign in ("-~", "~")),
)  # fmt: skip

count = Rewrite(
    name="count a loop another way",
    sentence="A loop can count by hand or by `range`, and from 0 rather than from 1.",
    before="for i in range(1,4):print(i)",
    after="for i in range(3):print(-~i)",
    propose=_forms,
    trust=Trust.IDIOM,
)
