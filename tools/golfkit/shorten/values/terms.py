"""Small expressions over the values in scope: lists, slices, strings and comparisons."""

import ast
import marshal
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from golfkit.shorten.values.watching import Sighting
from golfkit.syntax import printer
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import literal, name, nodes

MOST_EQUAL, MOST_ALIKE, MOST_OPERANDS = 24, 36, 160
MOST_CONSTANTS, MOST_REPEATS = 7, 100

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
_FAULTS = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, RecursionError)


class Term(NamedTuple):
    form: str | ast.expr
    operands: tuple["Term", ...]
    length: int  # not counting any brackets that it may need
    values: list[Any]  # one a scene

    def node(self) -> ast.expr:
        if isinstance(self.form, ast.expr):
            return self.form
        return expression(
            self.form, **dict(zip("AB", (e.node() for e in self.operands), strict=False))
        )


def substitutes(seen: Sighting) -> Iterator[ast.expr]:
    """First those with the same values, or truth; then simple ones of the same type."""
    goal, room = [scene[0] for scene in seen.scenes], len(printer.text(seen.site.value))
    if not goal:
        return
    read = bool if seen.site.tested else _plain
    wanted, kinds = [*map(read, goal)], () if seen.site.tested else _like(goal[0])
    atoms = _distinct([each for each in _atoms(seen) if each.length < room])
    own = [each.value for each in nodes(seen.site.value) if isinstance(each, ast.Constant)]
    constants = [
        Term(literal(value), (), len(repr(value)), [value] * len(goal))
        for value in [*dict.fromkeys([0, 1, 2, *own])][:MOST_CONSTANTS]
        if isinstance(value, int | str)
    ]
    simple = _distinct([*atoms, *_made(_OF_ONE, [(each,) for each in atoms], room)])
    pairs = [*_made(_OF_TWO, [*product(atoms, atoms)], room)]
    operands = _distinct(simple + pairs)[:MOST_OPERANDS]
    mixed = [*product(operands, atoms + constants), *product(atoms + constants, operands)]
    equal = [each for each in simple if [*map(read, each.values)] == wanted]
    if len({*map(repr, wanted)}) > 1:  # anything fits a value that was never seen to change
        for forms, given in ((_OF_ONE, [(each,) for each in operands]), (_OF_TWO, mixed)):
            equal += _made(forms, given, room, kinds, lambda at, v: read(v) == wanted[at])
    yield from (each.node() for each in sorted(equal, key=lambda e: e.length)[:MOST_EQUAL])

    def unlikeness(term: Term) -> tuple[int, int]:
        return sum(read(v) != w for v, w in zip(term.values, wanted, strict=True)), term.length

    alike = [each for each in simple + pairs if not kinds or type(each.values[0]) in kinds]
    yield from (each.node() for each in sorted(alike, key=unlikeness)[:MOST_ALIKE])


def _atoms(seen: Sighting) -> Iterator[Term]:
    for key in seen.scenes[0].keys() - {0}:
        if all(key in scene for scene in seen.scenes):
            node = name(key) if isinstance(key, str) else seen.parts[key - 1]
            yield Term(node, (), len(printer.text(node)), [scene[key] for scene in seen.scenes])


def _distinct(terms: list[Term]) -> list[Term]:
    """The shortest with each list of values, but every variable."""
    kept: dict[object, Term] = {}
    for term in sorted(terms, key=lambda each: each.length):
        is_name = isinstance(term.form, ast.Name)
        kept.setdefault(
            printer.text(term.node()) if is_name else marshal.dumps(term.values, 2), term
        )
    return [*kept.values()]


def _made(
    forms: Sequence[str],
    operands: Sequence[tuple[Term, ...]],
    room: int,
    kinds: tuple[type, ...] = (),
    fits: Callable[[int, Any], bool] = lambda at, value: True,
) -> Iterator[Term]:
    """The terms that are shorter than `room`, and have a value that fits in every scene."""
    for given in operands:
        length = sum(each.length - 1 for each in given)
        types: list[Any] = [type(each.values[0]) for each in given]
        for form in _suited(forms, kinds, *types):
            if length + len(form) >= room:
                break
            function, values = _function(form), []
            with suppress(*_FAULTS):
                for at, arguments in enumerate(zip(*(each.values for each in given), strict=True)):
                    if not fits(at, value := function(*arguments)):
                        break
                    values.append(value)
                else:
                    yield Term(form, given, length + len(form), values)


@cache
def _suited(forms: Sequence[str], kinds: tuple[type, ...], *types: type) -> list[str]:
    """The forms that may give one of these kinds from operands of these types, shortest first."""
    examples: dict[type, list[Any]] = {
        list: [[1, 1, 1], [[1]] * 3, ["1"] * 3, [(1,)] * 3],
        tuple: [(1, 1, 1), ((1,),) * 3, ([1],) * 3],
        **{type(each): [each] for each in (1, True, 1.0, "111", b"\1\1\1", {1}, {1: 1})},
    }
    found = set()
    for form, given in product(forms, product(*(examples.get(each, []) for each in types))):
        try:
            is_suited = type(_function(form)(*given)) in kinds or not kinds
        except _FAULTS as fault:
            is_suited = isinstance(fault, ValueError | LookupError) and (not kinds or int in kinds)
        found |= {form} if is_suited else set()
    return sorted(found, key=lambda form: (len(form), form))


@cache
def _function(form: str) -> Callable[..., Any]:
    return _times if form == "A*B" else eval(f"lambda A,B=None:{form}", {})


def _times(left: Any, right: Any) -> Any:
    """A list times a large number would fill the memory."""
    counts = [each for each in (left, right) if isinstance(each, int)]
    if len(counts) == 1 and counts[0] > MOST_REPEATS:
        raise ValueError
    return left * right


def _plain(value: Any) -> Any:
    return [*value] if isinstance(value, tuple) else value


def _like(value: Any) -> tuple[type, ...]:
    return next(
        (each for each in ((int, bool), (list, tuple)) if type(value) in each), (type(value),)
    )
