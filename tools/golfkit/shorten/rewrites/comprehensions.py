"""Comprehensions fused, simplified and traded for `map` and `filter`."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.edits.proposer import Place, Rewrite, Trust, local, together
from golfkit.shorten.edits.tables import apart, boolean, both, pure, rule, table
from golfkit.syntax.tree import COMPREHENSIONS, changed, substituted, without

_ALL = "for _ in CLAUSES"
_LAST = "for _ in CLAUSES for I in X if CONDITIONS"

forms = table(
    rule(f"[E {_ALL}]", f"(E {_ALL})", f"{{E {_ALL}}}"),
    rule(f"list(E {_ALL})", f"[E {_ALL}]"),
    rule(f"[*(E {_ALL})]", f"[E {_ALL}]"),
    rule(f"set(E {_ALL})", f"{{E {_ALL}}}"),
    rule(f"{{*(E {_ALL})}}", f"{{E {_ALL}}}"),
    rule(f"dict((E, F) {_ALL})", f"{{E: F {_ALL}}}"),
    rule("{V: W for V, W in X}", "dict(X)"),
    rule("(I for I in X)", "X", "[*X]"),
    rule("{E for I in X for V in Y if I == V}", "{E for I in X if I in Y}"),
    rule("{V for V in X if V in Y}", "{*X} & {*Y}"),
    rule("{V for V in X if V not in Y}", "{*X} - {*Y}"),
    rule("{V: E for V in X}[A]", "PUT(E, V, A)", where=pure("A", "E")),
    rule("{I for I in X}", "{*X}"),
    rule("[E for V in X];", "for V in X: E"),
    rule("map(lambda V: E, X)", "(E for V in X)"),
    rule("map(F, X)", "(F(_v) for _v in X)"),
    rule("filter(lambda V: C, X)", "(V for V in X if C)"),
    rule("filter(None, X)", "(_v for _v in X if _v)"),
    rule("(F(V) for V in X)", "map(F, X)", "[*map(F, X)]", where=apart("V", "F")),
    rule("(F(G(V)) for V in X)", "map(F, map(G, X))", where=apart("V", "F", "G")),
    rule("(F(V, W) for V, W in zip(X, Y))", "map(F, X, Y)", "[*map(F, X, Y)]"),
    rule("(V for V in X if F(V))", "filter(F, X)", "[*filter(F, X)]", where=apart("V", "F")),
    rule("(X[V] for V in Y)", "map(X.get, Y)", "[*map(X.get, Y)]", where=apart("V", "X")),
    rule("(W for V in X for W in V)", "sum(X, [])"),
    *(
        rule(f"(E for V, I in enumerate({arguments}))", "[E for I in X]", where=apart("V", "E"))
        for arguments in ("X", "X, A")
    ),
    rule("(E for I in X)[A:]", "[E for I in X[A:]]"),
    rule("(E for I in X[::-1] if CONDITIONS)", "[E for I in X if CONDITIONS][::-1]"),
    rule("(E for I in [*X] if CONDITIONS)", "[E for I in X if CONDITIONS]"),
    rule("(E for I in X if not C)", "[E for I in X if NOT(C)]"),
    rule(f"(E {_LAST} if C if D)", f"[E {_LAST} if C and D]"),
    rule(f"(E {_LAST} if C and D)", f"[E {_LAST} if C if D]"),
    rule(
        f"(E for V in (F {_ALL}))",
        f"[PUT(E, V, F) {_ALL}]",
        where=pure("F"),
    ),
    rule(
        f"(E for V in (F {_LAST}) if C)",
        f"[PUT(E, V, F) {_LAST} if PUT(C, V, F)]",
        where=pure("F"),
    ),
)

totals = table(
    rule(f"len(E {_ALL})", f"sum(1 {_ALL})", where=pure("E")),
    rule(f"sum(1 {_LAST} if C)", f"sum(C {_LAST})", where=boolean("C")),
    rule(f"sum(E {_LAST} if C)", f"sum(C and E {_LAST})", where=boolean("C")),
    rule(f"sum(E if C else 0 {_LAST})", f"sum(E {_LAST} if C)"),
    rule(f"sum(C and E {_LAST})", f"sum(E {_LAST} if C)"),
    rule(f"any(1 {_LAST} if C)", f"any(C {_LAST})"),
    rule(f"any(E {_LAST} if C)", f"any(C and E {_LAST})"),
    rule(f"any(C and E {_LAST})", f"any(E {_LAST} if C)"),
    rule(f"all(E {_LAST} if C)", f"all(NOT(C) or E {_LAST})"),
    rule(f"not any(C {_ALL})", f"all(NOT(C) {_ALL})"),
    rule(f"not all(C {_ALL})", f"any(NOT(C) {_ALL})"),
    rule(f"A if any(C {_ALL}) else B", f"B if all(NOT(C) {_ALL}) else A"),
    rule(f"A if all(C {_ALL}) else B", f"B if any(NOT(C) {_ALL}) else A"),
    rule(f"any(A == E {_ALL})", f"A in (E {_ALL})", where=apart("A", "CLAUSES")),
    rule(f"any(E == A {_ALL})", f"A in (E {_ALL})", where=apart("A", "CLAUSES")),
    rule("sum(V == A for V in X)", "X.count(A)", where=apart("V", "A")),
    rule("sum(V in S for V in X)", "sum(map(X.count, S))"),
    rule("''.join(X[::-1])[:1]", "''.join(X)[-1:]"),
    rule("any(V for V in X)", "any(X)"),
    rule("all(V in Y for V in X)", "{*X} <= {*Y}", where=apart("V", "Y")),
    rule("any(V in Y for V in X)", "{*X} & {*Y}", where=apart("V", "Y"), tested=True),
    rule("sum(1 for V in X)", "len(X)"),
    rule(f"sum(A * E {_ALL})", f"A * sum(E {_ALL})", where=apart("A", "CLAUSES")),
    rule(f"max(-E {_ALL})", f"-min(E {_ALL})"),
    rule(f"min(-E {_ALL})", f"-max(E {_ALL})"),
    *(
        rule(
            f"sum(E for V in X) {sign} sum(F for W in X)",
            f"sum(E {sign} PUT(F, W, V) for V in X)",
            where=pure("E", "F"),
        )
        for sign in "+-"
    ),
    rule(f"''.join(E {_LAST} if C)", f"''.join(E * C {_LAST})", where=boolean("C")),
    rule(f"''.join(map(str, (E {_ALL})))", f"''.join(str(E) {_ALL})"),
    rule(
        f"''.join(E {_ALL}).count(S)",
        f"sum(E.count(S) {_ALL})",
        where=lambda f: len(f["S"].value) == 1,
    ),
    rule("''.join(T if V == S else V for V in X)", "X.replace(S, T)"),
    rule("''.join(E for V in [0] * A)", "E * A", where=both(apart("V", "E"), pure("E"))),
    rule("''.join(E for V in range(A))", "E * A", where=both(apart("V", "E"), pure("E"))),
)


@local(*COMPREHENSIONS)
def single_values(node: Any, place: Place) -> Iterator[ast.expr]:
    """`for v in [E]` only names a value."""
    for at, clause in enumerate(node.generators):
        match clause:
            case ast.comprehension(ast.Name(name), ast.List([value]), conditions) if at:
                before = node.generators[at - 1]
                clauses = without(node.generators, at)
                clauses[at - 1] = changed(before, ifs=before.ifs + conditions)
                yield substituted(changed(node, generators=clauses), {name: value})


rewrite = Rewrite("simplify a comprehension", Trust.IDIOM, together(forms, totals, single_values))
