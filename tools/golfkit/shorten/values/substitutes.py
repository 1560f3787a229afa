"""Lists, slices, strings and comparisons of the values in scope, to stand for an expression."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice, product
from typing import Any

from golfkit.shorten.values.terms import Term, distinct, made
from golfkit.shorten.values.watching import Sighting
from golfkit.syntax import printer
from golfkit.syntax.names import has_effect
from golfkit.syntax.tree import literal, name, nodes

MOST_EQUAL, MOST_ALIKE, MOST_OPERANDS, MOST_CONSTANTS = 24, 36, 160, 7

_OF_ONE = (
    *("-A", "~A", "~-A", "-~A", "A*2", "A*9", "A*0", "abs(A)"),
    *("[A]", "A[0]", "A[1]", "A[2]", "A[-1]", "A[-2]"),
    *("A[1:]", "A[2:]", "A[:1]", "A[:2]", "A[:-1]", "A[-1:]", "A[::-1]", "A[::2]", "[*A]", "{*A}"),
    *("len(A)", "sum(A)", "max(A)", "min(A)", "any(A)", "all(A)", "str(A)", "sorted(A)"),
    *("sum(A,[])", "[*zip(*A)]", "A>[]"),
)
_OF_TWO = (
    *("A+B", "A-B", "A*B", "A&B", "A|B", "A^B", "A<B", "A<=B", "A==B", "A!=B", "A or B", "A and B"),
    *("A/B", "A//B", "A%B"),
    *("A in B", "A[B]", "A[B:]", "A[:B]", "A[::B]", "A.count(B)", "A.index(B)", "A.find(B)"),
    *("max(A,B)", "min(A,B)", "sum(A,B)"),
)
_LINKS = ("A<B", "A>B", "A==B", "A!=B", "A<=B", "A>=B", "A in B")


def substitutes(seen: Sighting) -> Iterator[ast.expr]:
    """First those with the same values, or truth; then simple ones of the same type."""
    goal, room = [scene[0] for scene in seen.scenes], len(printer.text(seen.site.value))
    if not goal:
        return
    read = bool if seen.site.tested else _plain
    wanted, kinds = [*map(read, goal)], () if seen.site.tested else _like(goal[0])
    atoms = distinct([each for each in _atoms(seen) if each.length < room])
    simple = distinct([*atoms, *made(_OF_ONE, [(each,) for each in atoms], room)])
    pairs = [*made(_OF_TWO, [*product(atoms, atoms)], room)]
    operands, leaves = distinct(simple + pairs)[:MOST_OPERANDS], atoms + _constants(seen)
    mixed = _both_ways(operands, leaves)
    equal = [each for each in simple if [*map(read, each.values)] == wanted]
    if len({*map(repr, wanted)}) > 1:  # anything fits a value that was never seen to change
        for forms, given in ((_OF_ONE, [(each,) for each in operands]), (_OF_TWO, mixed)):
            equal += made(forms, given, room, kinds, lambda at, v: read(v) == wanted[at])
    yield from _first(_by_length(equal), MOST_EQUAL)
    yield from _first(_by_length(_chains(mixed, wanted, room)), MOST_EQUAL)

    def unlikeness(term: Term) -> tuple[int, int]:
        return sum(read(v) != w for v, w in zip(term.values, wanted, strict=True)), term.length

    alike = [each for each in simple + pairs if not kinds or type(each.values[0]) in kinds]
    yield from _first(sorted(alike, key=unlikeness), MOST_ALIKE)


def _both_ways(some: list[Term], others: list[Term]) -> list[tuple[Term, Term]]:
    """Each pair once, though a term may be in both lists."""
    pairs = chain(product(some, others), product(others, some))
    return [*{(id(left), id(right)): (left, right) for left, right in pairs}.values()]


def _chains(pairs: list[tuple[Term, Term]], wanted: list[Any], room: int) -> Iterator[Term]:
    """Such as `A<B in C`. Each link must hold wherever the goal does, which few comparisons do."""
    if 0 not in wanted or 1 not in wanted or any(each not in (0, 1) for each in wanted):
        return
    links = made(_LINKS, pairs, room - len("<C"), (bool,), lambda at, v: v or not wanted[at])
    ending, starting = defaultdict(list), defaultdict(list)
    for link in links:
        if link.values != wanted and not all(link.values):
            starting[id(link.operands[0])].append(link)
            ending[id(link.operands[1])].append(link)
    for middle in ending:
        for left, right in product(ending[middle], starting[middle]):
            length = left.length + right.length - right.operands[0].length
            if length < room and [*map(min, left.values, right.values)] == wanted:
                form = f"{left.form}{str(right.form)[1:-1]}C"
                operands = *left.operands, right.operands[1]
                yield Term(form, operands, length, wanted, left.has_effect or right.has_effect)


def _by_length(terms: Iterable[Term]) -> list[Term]:
    return sorted(terms, key=lambda each: each.length)


def _first(terms: list[Term], count: int) -> Iterator[ast.expr]:
    """So many with an effect and so many without, as the latter would crowd the others out."""
    for effect in (True, False):
        alike = (each for each in terms if each.has_effect is effect)
        yield from (each.node() for each in islice(alike, count))


def _atoms(seen: Sighting) -> Iterator[Term]:
    for key in seen.scenes[0].keys() - {0}:
        if all(key in scene for scene in seen.scenes):
            node = name(key) if isinstance(key, str) else seen.parts[key - 1]
            values = [scene[key] for scene in seen.scenes]
            yield Term(node, (), len(printer.text(node)), values, has_effect(node))


def _constants(seen: Sighting) -> list[Term]:
    own = [each.value for each in nodes(seen.site.value) if isinstance(each, ast.Constant)]
    return [
        Term(literal(value), (), len(repr(value)), [value] * len(seen.scenes))
        for value in [*dict.fromkeys([0, 1, 2, *own])][:MOST_CONSTANTS]
        if isinstance(value, int | str)
    ]


def _plain(value: Any) -> Any:
    return [*value] if isinstance(value, tuple) else value


def _like(value: Any) -> tuple[type, ...]:
    return next(
        (each for each in ((int, bool), (list, tuple)) if type(value) in each), (type(value),)
    )
