"""Comprehensions fused, simplified and traded for `map` and `filter`."""

from golfkit.shorten.rewrites.kit import Rewrite, Trust, rule, table
from golfkit.shorten.rewrites.kit.tables import apart, boolean, pure

_ALL = "for _ in CLAUSES"
_LAST = "for _ in CLAUSES for I in X if CONDITIONS"

_forms = table(
    rule(f"[E {_ALL}]", f"(E {_ALL})", eg="sum([i*i for i in xs])"),
    rule(f"list(E {_ALL})", f"[E {_ALL}]", eg="list(-i for i in xs)"),
    rule(f"[*(E {_ALL})]", f"[E {_ALL}]", eg="[*(-i for i in xs)]"),
    rule("(I for I in X)", "X", "[*X]", eg="[i for i in xs]"),
    rule("[E for I in X];", "for I in X: E", eg="[print(i)for i,j in ps];return"),
    rule(f"(E {_ALL} for V in [A])", f"[PUT(E, V, A) {_ALL}]", eg="[j*j for i in xs for j in[-i]]",
         where=lambda found: found["CLAUSES"]),
    rule("map(lambda V: E, X)", "(E for V in X)", eg="map(lambda i:-i,xs)"),
    rule("map(F, X)", "(F(_v) for _v in X)", eg="map(abs,xs)"),
    rule("filter(lambda V: C, X)", "(V for V in X if C)", eg="filter(lambda i:i%2,xs)"),
    rule("(F(V) for V in X)", "map(F, X)", "[*map(F, X)]", eg="[str(i)for i in xs]",
         where=apart("V", "F")),
    rule("(W for V in X for W in V)", "sum(X, [])", eg="[j for i in g for j in i]"),
    rule(f"(E {_LAST} if C if D)", f"[E {_LAST} if C and D]", eg="[i for i in xs if i>1if i%2]"),
    rule(f"(E for V in (F {_ALL}))", f"[PUT(E, V, F) {_ALL}]", eg="[j+1for j in[i*2for i in xs]]",
         where=pure("F")),
    rule(f"len(E {_ALL})", f"sum(1 {_ALL})", eg="len([i for i in xs if i>2])", where=pure("E")),
    rule(f"sum(1 {_LAST} if C)", f"sum(C {_LAST})", eg="sum(1for i in xs if i>2)",
         where=boolean("C")),
    rule(f"sum(E {_LAST} if C)", f"sum(C and E {_LAST})", eg="sum(i for i in xs if i>2)",
         where=boolean("C")),
    rule(f"sum(C and E {_LAST})", f"sum(E {_LAST} if C)", eg="sum(i>2and i for i in xs)"),
    rule(f"not any(C {_ALL})", f"all(NOT(C) {_ALL})", eg="not any(i>4for i in xs)"),
    rule(f"not all(C {_ALL})", f"any(NOT(C) {_ALL})", eg="not all(i>0for i in xs)"),
    rule(f"any(E == A {_ALL})", f"A in (E {_ALL})", eg="any(i+1==n for i in xs)",
         where=apart("A", "CLAUSES")),
    rule("sum(V == A for V in X)", "X.count(A)", eg="sum(i==m for i in xs)", where=apart("V", "A")),
    rule("sum(V in S for V in X)", "sum(map(X.count, S))", eg="sum(i in'ab'for i in s)"),
    rule("sum(X) + A", "sum(X, A)", eg="sum(xs)+(n>m)"),
    rule(f"''.join(E {_LAST} if C)", f"''.join(E * C {_LAST})", eg="''.join(i for i in s if i>'a')",
         where=boolean("C")),
)  # fmt: skip

simplify = Rewrite(
    name="simplify a comprehension",
    sentence="Two comprehensions fuse into one, and some are a `map`, a `count` or a set.",
    before="print(sum(abs(i)for i in(1,-2)))",
    after="print(sum(map(abs,(1,-2))))",
    propose=_forms,
    trust=Trust.IDIOM,
)
