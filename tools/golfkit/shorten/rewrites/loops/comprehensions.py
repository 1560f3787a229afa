"""Comprehensions fused, simplified and traded for `map` and `filter`."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.rewrites.kit import (
    Place,
    Rewrite,
    Trust,
    apart,
    boolean,
    both,
    local,
    pure,
    rule,
    table,
    together,
)
from golfkit.syntax.tree import COMPREHENSIONS, changed, substituted, without

_ALL = "for _ in CLAUSES"
_LAST = "for _ in CLAUSES for I in X if CONDITIONS"

_forms = table(
    rule(f"[E {_ALL}]", f"(E {_ALL})", f"{{E {_ALL}}}", eg="sum([i*i for i in xs])"),
    rule(f"list(E {_ALL})", f"[E {_ALL}]", eg="list(-i for i in xs)"),
    rule(f"[*(E {_ALL})]", f"[E {_ALL}]", eg="[*(-i for i in xs)]"),
    rule(f"{{*(E {_ALL})}}", f"{{E {_ALL}}}", eg="{*(-i for i in xs)}"),
    rule(f"dict((E, F) {_ALL})", f"{{E: F {_ALL}}}", eg="dict((i,-i)for i in xs)"),
    rule("{V: W for V, W in X}", "dict(X)", eg="{i:j for i,j in ps}"),
    rule("(I for I in X)", "X", "[*X]", eg="[i for i in s]"),
    rule("{V for V in X if V in Y}", "{*X} & {*Y}", eg="{i for i in s if i in t}"),
    rule("{V for V in X if V not in Y}", "{*X} - {*Y}", eg="{i for i in s if i not in t}"),
    rule("{I for I in X}", "{*X}", eg="{i for i in s}"),
    rule("[E for V in X];", "for V in X: E", eg="[print(i)for i in xs];return"),
    rule("map(lambda V: E, X)", "(E for V in X)", eg="map(lambda i:-i,xs)"),
    rule("map(F, X)", "(F(_v) for _v in X)", eg="map(abs,xs)"),
    rule("filter(lambda V: C, X)", "(V for V in X if C)", eg="filter(lambda i:i%2,xs)"),
    rule("filter(None, X)", "(_v for _v in X if _v)", eg="filter(None,xs)"),
    rule("(F(V) for V in X)", "map(F, X)", "[*map(F, X)]", eg="[str(i)for i in xs]",
         where=apart("V", "F")),
    rule("{F(V) for V in X}", "{*map(F, X)}", eg="{abs(i)for i in xs}", where=apart("V", "F")),
    rule("(F(G(V)) for V in X)", "map(F, map(G, X))", eg="[str(abs(i))for i in xs]",
         where=apart("V", "F", "G")),
    rule("(F(V, W) for V, W in zip(X, Y))", "map(F, X, Y)", "[*map(F, X, Y)]",
         eg="[max(i,j)for i,j in zip(xs,ys)]"),
    rule("(V for V in X if F(V))", "filter(F, X)", "[*filter(F, X)]",
         eg="[i for i in xs if abs(i)]", where=apart("V", "F")),
    rule("(X[V] for V in Y)", "map(X.get, Y)", "[*map(X.get, Y)]", eg="[d[i]for i in'ab']",
         where=apart("V", "X")),
    rule("(W for V in X for W in V)", "sum(X, [])", eg="[j for i in g for j in i]"),
    rule("[E for I in X for V in Y if CONDITIONS]",
         "sum([[E for V in Y] for I in X if CONDITIONS], [])",
         eg="[j for i in xs for j in s if i]", where=apart("V", "CONDITIONS")),
    rule("[E for V in S]", "[E] * FOLD(len(S))", eg="[n for i in'ab']",
         where=both(apart("V", "E"), pure("E"))),
    rule("(E for V, I in enumerate(X, *START))", "[E for I in X]",
         eg="[-j for i,j in enumerate(xs,1)]", where=apart("V", "E")),
    *(rule(f"(E {_ALL} for V, I in enumerate(X) if {test})", f"[E {_ALL} for I in X[{part}]]",
           eg=f"[j for i,j in enumerate(xs)if {test.replace('V', 'i').replace('A', 'm')}]",
           where=apart("V", "E", "A"))
      for test, part in (("V < A", ":A"), ("A > V", ":A"), ("V > A", "A + 1:"), ("V >= A", "A:"))),
    rule("[*(E for I in X[::-1] if CONDITIONS), A][0]", "[A, *[E for I in X if CONDITIONS]][-1]",
         eg="[*(i for i in xs[::-1]if i>4),n][0]"),
    rule("(E for I in X)[A:]", "[E for I in X[A:]]", eg="[-i for i in xs][1:]"),
    rule("(E for I in enumerate(X))[N:]", "[E for I in enumerate(X[N:], N)]",
         eg="[i*j for i,j in enumerate(xs)][1:]"),
    # A name with one meaning can have its value put in its place.
    rule("(E for V in V)", "[PUT(E, V, _v) for _v in V]", eg="[xs*2for xs in xs]"),
    rule("(E for I in [*X] if CONDITIONS)", "[E for I in X if CONDITIONS]", eg="[i*2for i in[*s]]"),
    rule(f"(E {_LAST} if C if D)", f"[E {_LAST} if C and D]", eg="[i for i in xs if i>1if i%2]"),
    rule(f"(E {_LAST} if C and D)", f"[E {_LAST} if C if D]", eg="[i for i in xs if i>1and i%2]"),
    rule(f"(E for V in (F {_ALL}))", f"[PUT(E, V, F) {_ALL}]", eg="[j+1for j in[i*2for i in xs]]",
         where=pure("F")),
    rule(f"(E for V in (F {_LAST}) if C)", f"[PUT(E, V, F) {_LAST} if PUT(C, V, F)]",
         eg="[j for j in[i*2for i in xs]if j>4]", where=pure("F")),
)  # fmt: skip

_totals = table(
    rule(f"len(E {_ALL})", f"sum(1 {_ALL})", eg="len([i for i in xs if i>2])", where=pure("E")),
    rule(f"sum(1 {_LAST} if C)", f"sum(C {_LAST})", eg="sum(1for i in xs if i>2)",
         where=boolean("C")),
    rule(f"sum(E {_LAST} if C)", f"sum(C and E {_LAST})", eg="sum(i for i in xs if i>2)",
         where=boolean("C")),
    rule(f"sum(C and E {_LAST})", f"sum(E {_LAST} if C)", eg="sum(i>2and i for i in xs)"),
    rule(f"any(1 {_LAST} if C)", f"any(C {_LAST})", eg="any(1for i in xs if i>4)"),
    rule(f"any(E {_LAST} if C)", f"any(C and E {_LAST})", eg="any(i%2for i in xs if i>4)"),
    rule(f"any(C and E {_LAST})", f"any(E {_LAST} if C)", eg="any(i>4and i%2for i in xs)"),
    rule(f"all(E {_LAST} if C)", f"all(NOT(C) or E {_LAST})", eg="all(i%2for i in xs if i>2)"),
    rule(f"not any(C {_ALL})", f"all(NOT(C) {_ALL})", eg="not any(i>4for i in xs)"),
    rule(f"not all(C {_ALL})", f"any(NOT(C) {_ALL})", eg="not all(i>0for i in xs)"),
    rule(f"A if any(C {_ALL}) else B", f"B if all(NOT(C) {_ALL}) else A",
         eg="s if any(i>4for i in xs)else t"),
    rule(f"A if all(C {_ALL}) else B", f"B if any(NOT(C) {_ALL}) else A",
         eg="s if all(i>0for i in xs)else t"),
    rule(f"any(A == E {_ALL})", f"A in (E {_ALL})", eg="any(n==i+1for i in xs)",
         where=apart("A", "CLAUSES")),
    rule(f"any(E == A {_ALL})", f"A in (E {_ALL})", eg="any(i+1==n for i in xs)",
         where=apart("A", "CLAUSES")),
    rule("sum(V == A for V in X)", "X.count(A)", eg="sum(i==m for i in xs)", where=apart("V", "A")),
    rule("sum(V in S for V in X)", "sum(map(X.count, S))", eg="sum(i in'ab'for i in s)"),
    rule("all(V in Y for V in X)", "{*X} <= {*Y}", eg="all(i in t for i in s)",
         where=apart("V", "Y")),
    rule("any(V in Y for V in X)", "{*X} & {*Y}", eg="not any(i in t for i in s)",
         where=apart("V", "Y"), tested=True),
    rule("sum(C for I in X)", "len(X) - sum(NOT(C) for I in X)", eg="sum(i!=m for i in xs)",
         where=both(boolean("C"), lambda found: isinstance(found["X"], ast.Name))),
    rule("sum(X) + A", "sum(X, A)", eg="sum(xs)+(n>m)"),
    rule("A + sum(X)", "sum(X, A)", eg="(n>m)+sum(xs)"),
    rule("min(X, key=lambda V: (E, V))", "min((E, V) for V in X)[1]",
         eg="min(ws,key=lambda i:(len(i),i))"),
    rule("sum(1 for V in X)", "len(X)", eg="sum(1for i in xs)"),
    rule(f"sum(A * E {_ALL})", f"A * sum(E {_ALL})", eg="sum(n*i for i in xs)",
         where=apart("A", "CLAUSES")),
    rule(f"max(-E {_ALL})", f"-min(E {_ALL})", eg="max(-i for i in xs)"),
    rule(f"min(-E {_ALL})", f"-max(E {_ALL})", eg="min(-i for i in xs)"),
    *(rule(f"sum(E for V in X) {sign} sum(F for W in X)", f"sum(E {sign} PUT(F, W, V) for V in X)",
           eg=f"sum(i>2for i in xs){sign}sum(j for j in xs)", where=pure("E", "F"))
      for sign in "+-"),
    rule(f"''.join(E {_LAST} if C)", f"''.join(E * C {_LAST})", eg="''.join(i for i in s if i>'a')",
         where=boolean("C")),
    rule("''.join(T if V == S else V for V in X)", "X.replace(S, T)",
         eg="''.join('-'if i=='a'else i for i in s)"),
    rule("''.join(E for V in range(A))", "E * A", eg="''.join(s for i in range(n))",
         where=both(apart("V", "E"), pure("E"))),
)  # fmt: skip


@local(*COMPREHENSIONS)
def _single_values(node: Any, place: Place) -> Iterator[ast.expr]:
    """`for v in [E]` only names a value."""
    for at, clause in enumerate(node.generators):
        match clause:
            case ast.comprehension(ast.Name(name), ast.List([value]), conditions) if at:
                before = node.generators[at - 1]
                clauses = without(node.generators, at)
                clauses[at - 1] = changed(before, ifs=before.ifs + conditions)
                yield substituted(changed(node, generators=clauses), {name: value})


simplify = Rewrite(
    name="simplify a comprehension",
    sentence="Two comprehensions fuse into one, and some are a `map`, a `count` or a set.",
    before="print(sum(abs(i)for i in(1,-2)))",
    after="print(sum(map(abs,(1,-2))))",
    propose=together(_forms, _totals, _single_values),
    trust=Trust.IDIOM,
)
