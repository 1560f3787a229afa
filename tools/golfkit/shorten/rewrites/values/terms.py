"""The enumerator: small expressions, each with its value in every scene, and those that fit a goal.

A scene is one moment of a run, with the values that the variables then had.
"""

import ast
import marshal
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from operator import ne
from typing import Any, NamedTuple

from golfkit.syntax.templates import expression

MOST_ALIKE, MOST_FALLBACKS = 2, 50
LARGEST_COUNT = 64  # a power, a shift or a number of repeats; more could fill the memory

ONE_OPERAND = (
    *("-A", "~A", "~-A", "-~A", "[A]", "[*A]", "{*A}", "A>[]", "A[-1]", "A[-2]", "A[:-1]"),
    *("A[-1:]", "A[::-1]", "abs(A)", "all(A)", "any(A)", "int(A)", "len(A)", "max(A)", "min(A)"),
    *("str(A)", "sum(A)", "sorted(A)", "sum(A,[])", "[*zip(*A)]", "''.join(A)", "f'{A:b}'"),
    *("A.lower()", "A.upper()", "A.title()", "A.split()", "A.swapcase()", "A.bit_count()"),
    *("A.bit_length()", "sum(map(int,str(A)))"),
)
TWO_OPERANDS = (
    *("A+B", "A-B", "A*B", "A/B", "A%B", "A&B", "A|B", "A^B", "A<B", "A<=B", "A==B", "A!=B"),
    *("A//B", "A**B", "A<<B", "A>>B", "A or B", "A and B", "A in B", "A[B]", "A[B:]", "A[:B]"),
    *("A[::B]", "max(A,B)", "min(A,B)", "sum(A,B)", "A.count(B)", "A.find(B)", "A.index(B)"),
    *("A.join(B)", "A.split(B)", "A.strip(B)", "A.lstrip(B)", "A.rstrip(B)", "A.replace(B,'')"),
)
_EITHER_WAY = ("A*B", "A&B", "A|B", "A^B", "A==B", "A!=B", "max(A,B)", "min(A,B)")
_FAULTS = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError)
_EXAMPLES: dict[type, list[Any]] = {
    list: [[1, 1, 1], [[1]] * 3, ["1"] * 3, [(1,)] * 3],
    tuple: [(1, 1, 1), ((1,),) * 3, ([1],) * 3],
    **{type(each): [each] for each in (1, True, 1.0, "111", b"\1\1\1", {1}, {1: 1})},
}


class Term(NamedTuple):
    form: str | ast.expr
    operands: tuple["Term", ...]
    length: int  # not counting any brackets that it may need
    values: list[Any]  # one a scene
    acts: bool = False  # as `:=` does, which a term with the same values may not

    def node(self) -> ast.expr:
        if isinstance(self.form, ast.expr):
            return self.form
        operands = (each.node() for each in self.operands)
        return expression(self.form, **dict(zip("AB", operands, strict=False)))


class Goal(NamedTuple):
    values: list[Any]
    read: Callable[[Any], Any]  # what matters of a value: its truth, or all of it


class Group:
    """Terms of one type, the shortest first. A set of them is a number, with a bit for each."""

    def __init__(self) -> None:
        self.terms: list[Term] = []
        self.holding = cache(self._holding)

    def _holding(self, scene: int) -> list[tuple[Any, int]]:
        """Each value that comes up in this scene, and the terms that have it."""
        values, sets = {}, defaultdict[Any, int](int)
        for at, term in enumerate(self.terms):
            values[key := _key(term.values[scene])] = term.values[scene]
            sets[key] |= 1 << at
        return [*zip(values.values(), sets.values(), strict=True)]


class Terms:
    """All that one step makes of the atoms, shorter than `room`."""

    def __init__(self, atoms: list[Term], room: int) -> None:
        self._atoms, self._room = atoms, room
        self.work = 0  # how many times a form was applied
        made = [*self._made(atoms), *self._made(atoms, atoms)]
        self._by_values: dict[tuple[bytes, bool], Term] = {}
        for term in sorted(atoms + made, key=lambda each: each.length):
            self._by_values.setdefault((_key(term.values), term.acts), term)
        self._all = [*self._by_values.values()]

    def meeting(self, goal: Goal) -> list[Term]:
        """The terms that fit, the shortest first. They take up to three steps."""
        found = [e for e in self._atoms + self._all if [*map(goal.read, e.values)] == goal.values]
        if any(each != goal.values[0] for each in goal.values):  # else anything would fit
            atoms, made = (_by_type(each) for each in (self._atoms, self._all))
            gives = None if goal.read is bool else _sort(goal.values[0])
            for form, (group,) in _suited_groups([made], gives):
                found += self._fitting(form, group, self._atoms[:1], 1, goal)
            for side in (1, -1):
                for form, groups in _suited_groups([made, atoms][::side], gives):
                    group, others = groups[::side]
                    if side > 0 or form not in _EITHER_WAY:
                        found += self._fitting(form, group, others.terms, side, goal)
            if goal.read is not bool:
                found += (*self._sums(goal.values), *self._fallbacks(goal.values))
        return sorted((e for e in found if e.length < self._room), key=lambda each: each.length)

    def resembling(self, goal: Goal) -> list[Term]:
        """The terms that fit in most scenes. The rest of a value may not matter."""

        def misses(term: Term) -> int:
            return sum(map(ne, map(goal.read, term.values), goal.values))

        kind = type(goal.values[0])
        alike = (e for e in self._all if type(goal.read(e.values[0])) is kind)
        return sorted((e for e in alike if e.length < self._room - 1), key=misses)

    def _made(self, *choices: list[Term]) -> Iterator[Term]:
        for form, groups in _suited_groups([*map(_by_type, choices)]):
            function = _function(form)
            for given in product(*(each.terms for each in groups)):
                is_fixed = given[1:] and all(type(each.form) is ast.Constant for each in given)
                if _length(form, given) < self._room and not is_fixed:
                    self.work += 1 + len(given[0].values) // 2
                    try:
                        values = [*map(function, given[0].values, given[-1].values)]
                    except _FAULTS:
                        continue
                    yield _term(form, given, values)

    def _fitting(
        self, form: str, group: Group, others: list[Term], side: int, goal: Goal
    ) -> Iterator[Term]:
        """The form on one of the group and one of the others, which is first if `side` is -1.

        Terms share few values in any one scene, so it is tried on those, and not on each term.
        """
        function, known = _function(form), dict[tuple[int, int], int]()
        for other in others:
            room = self._room - len(form) + 1 - (other.length - 1) * ("B" in form)
            alive = (1 << bisect_left(group.terms, room, key=lambda each: each.length)) - 1
            for scene, value in enumerate(other.values if alive else ()):
                if (key := (scene, id(value))) not in known:
                    self.work += len(options := group.holding(scene))
                    known[key] = _meeting(function, options, value, side, goal, scene)
                if not (alive := alive & known[key]):
                    break
            for _ in range(min(alive.bit_count(), MOST_ALIKE)):
                first = group.terms[(alive & -alive).bit_length() - 1]
                yield _term(form, (first, other)[::side][: 1 + ("B" in form)], goal.values)
                alive &= alive - 1

    def _sums(self, wanted: list[Any]) -> Iterator[Term]:
        """`A+B`, where what A leaves of the goal is looked up rather than searched for."""
        for first in self._all:
            self.work += 1
            try:
                rest = [*map(_remainder, wanted, first.values)]
            except (TypeError, ValueError, ArithmeticError):
                continue
            if second := self._by_values.get((_key(rest), False)):
                length = first.length + 1 + second.length
                yield Term("A+B", (first, second), length, wanted, first.acts)

    def _fallbacks(self, wanted: list[Any]) -> Iterator[Term]:
        """`A or B`, where B is right in some scenes, and A is empty in just those."""
        for last in self._all[:MOST_FALLBACKS]:
            own = [value for value, its in zip(wanted, last.values, strict=True) if value != its]
            if 0 < len(own) < len(wanted) * 0.8 and all(own):
                pairs = zip(wanted, last.values, strict=True)
                rest = [type(own[0])() if value == its else value for value, its in pairs]
                for first in self._sums(rest):
                    length = first.length + len(" or ") + last.length
                    yield Term("A or B", (first, last), length, wanted, first.acts or last.acts)


def _meeting(function: Any, options: list[Any], other: Any, side: int, goal: Goal, at: int) -> int:
    found, wanted, read = 0, goal.values[at], goal.read
    is_plain = read is not bool and type(wanted) is not list  # then a call can be spared
    for value, terms in options:
        try:
            got = function(value, other) if side > 0 else function(other, value)
            if (got if is_plain else read(got)) == wanted:
                found |= terms
        except _FAULTS:
            continue
    return found


def _length(form: str, given: tuple[Term, ...]) -> int:
    return len(form) + given[0].length - 1 + (given[-1].length - 1) * (len(given) - 1)


def _term(form: str, given: tuple[Term, ...], values: list[Any]) -> Term:
    return Term(form, given, _length(form, given), values, given[0].acts or given[-1].acts)


def _key(values: Any) -> bytes:
    return marshal.dumps(values, 2)


def _by_type(terms: list[Term]) -> dict[tuple[type, bool], Group]:
    groups = defaultdict[tuple[type, bool], Group](Group)
    for term in terms:
        groups[type(term.values[0]), term.acts].terms.append(term)
    return groups


def _sort(value: Any) -> type:
    return {bool: int, float: int, tuple: list}.get(type(value), type(value))


def _suited_groups(choices: list[Any], gives: type | None = None) -> Iterator[tuple[str, Any]]:
    """Each form that may give this sort of value, with a group for each of its operands."""
    for keys in product(*choices):
        for form in _suited(tuple(kind for kind, _ in keys), gives):
            yield form, [each[key] for each, key in zip(choices, keys, strict=True)]


def _remainder(whole: Any, part: Any) -> Any:
    if not isinstance(whole, str | list):
        return whole - part
    if whole[: len(part)] != part:
        raise ValueError
    return whole[len(part) :]


@cache
def _suited(types: tuple[type, ...], gives: type | None) -> list[str]:
    """The forms that can take operands of these types."""

    def takes(form: str, given: tuple[Any, ...]) -> bool:
        try:
            return gives in (None, _sort(_function(form)(given[0], given[-1])))
        except (TypeError, AttributeError):
            return False
        except (ValueError, LookupError, ArithmeticError):
            return True

    examples = [*product(*(_EXAMPLES.get(each, []) for each in types))]
    forms = TWO_OPERANDS if types[1:] else ONE_OPERAND
    return [form for form in forms if any(takes(form, given) for given in examples)]


@cache
def _function(form: str) -> Callable[[Any, Any], Any]:
    """Only our own forms run here, on plain values."""
    plain: Callable[[Any, Any], Any] = eval(f"lambda A,B:{form}", {})
    if form not in ("A*B", "A**B", "A<<B", "A%B"):
        return plain

    def guarded(left: Any, right: Any) -> Any:
        if isinstance(left, int | float) and isinstance(right, int | float):
            is_safe = form in ("A*B", "A%B") or abs(right) < LARGEST_COUNT
        else:  # a format's width could be as large as a count
            counts = (each for each in (left, right) if isinstance(each, int))
            is_safe = form == "A*B" and max(counts, default=0) < LARGEST_COUNT
        if not is_safe:
            raise ValueError
        return plain(left, right)

    return guarded
