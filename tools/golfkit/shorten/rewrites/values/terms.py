"""The enumerator: small expressions, each with its value in every scene, and those that fit a goal.

A scene is one moment of a run, with the values that the variables then had.
"""

import ast
import marshal
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from operator import ne
from typing import Any, NamedTuple

from golfkit.syntax.templates import expression

MOST_OPERANDS = 200  # the shortest terms, which are built on further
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


class Terms:
    """All that one step makes of the atoms, shorter than `room`."""

    def __init__(self, atoms: list[Term], room: int) -> None:
        self._atoms, self._room = atoms, room
        self.work = 0  # how many times a form was applied
        made = [*self._made(ONE_OPERAND, [atoms]), *self._made(TWO_OPERANDS, [atoms, atoms])]
        self._by_values: dict[tuple[bytes, bool], Term] = {}
        for term in sorted(atoms + made, key=lambda each: each.length):
            self._by_values.setdefault((_key(term.values), term.acts), term)
        self._all = [*self._by_values.values()]

    def meeting(self, goal: Goal) -> list[Term]:
        """The terms that fit, the shortest first. They take up to three steps."""
        atoms, operands = self._atoms, self._all[:MOST_OPERANDS]
        found = [e for e in atoms + self._all if [*map(goal.read, e.values)] == goal.values]
        if any(each != goal.values[0] for each in goal.values):  # else anything would fit
            found += self._made(ONE_OPERAND, [operands], goal)
            found += self._made(TWO_OPERANDS, [operands, atoms], goal)
            found += self._made(TWO_OPERANDS, [atoms, operands], goal)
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

    def _made(
        self, forms: Sequence[str], choices: list[list[Term]], goal: Goal | None = None
    ) -> Iterator[Term]:
        for groups in product(*map(_by_type, choices)):
            types: Any = tuple(type(group[0].values[0]) for group in groups)
            for form in _suited(forms, types):
                yield from self._applied(form, product(*groups), goal)

    def _applied(
        self, form: str, choices: Iterable[tuple[Term, ...]], goal: Goal | None
    ) -> Iterator[Term]:
        function, room = _function(form), self._room - len(form)
        for given in choices:
            left, right = given[0], given[-1]
            length = left.length - 1 + (right.length - 1) * (len(given) > 1)
            if length >= room:
                continue
            self.work += 1
            try:
                # Nearly every term misses the goal in the first scene, so that is tried alone.
                if goal and goal.read(function(left.values[0], right.values[0])) != goal.values[0]:
                    continue
                results = map(function, left.values, right.values)
                values = _while_fitting(results, goal) if goal else [*results]
            except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError):
                continue
            if len(values) == len(left.values):
                self.work += len(values) // 2
                yield Term(form, given, length + len(form), values, left.acts or right.acts)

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
        for last in self._all[: MOST_OPERANDS // 4]:
            own = [value for value, its in zip(wanted, last.values, strict=True) if value != its]
            if 0 < len(own) < len(wanted) * 0.8 and all(own):
                pairs = zip(wanted, last.values, strict=True)
                rest = [type(own[0])() if value == its else value for value, its in pairs]
                for first in self._sums(rest):
                    length = first.length + len(" or ") + last.length
                    yield Term("A or B", (first, last), length, wanted, first.acts or last.acts)


def _key(values: list[Any]) -> bytes:
    return marshal.dumps(values, 2)


def _by_type(terms: list[Term]) -> list[list[Term]]:
    groups = defaultdict(list)
    for term in terms:
        groups[type(term.values[0])].append(term)
    return [*groups.values()]


def _while_fitting(results: Iterable[Any], goal: Goal) -> list[Any]:
    values = []
    for value, wanted in zip(results, goal.values, strict=True):
        if goal.read(value) != wanted:
            break
        values.append(value)
    return values


def _remainder(whole: Any, part: Any) -> Any:
    if not isinstance(whole, str | list):
        return whole - part
    if whole[: len(part)] != part:
        raise ValueError
    return whole[len(part) :]


@cache
def _suited(forms: Sequence[str], types: tuple[type, ...]) -> list[str]:
    """The forms that can take operands of these types."""

    def takes(form: str, given: tuple[Any, ...]) -> bool:
        try:
            _function(form)(given[0], given[-1])
        except (TypeError, AttributeError):
            return False
        except (ValueError, LookupError, ArithmeticError):
            pass
        return True

    examples = [*product(*(_EXAMPLES.get(each, []) for each in types))]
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
