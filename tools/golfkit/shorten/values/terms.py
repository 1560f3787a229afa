"""Small expressions with their value in each scene, and larger ones made of them."""

import ast
import marshal
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from golfkit.syntax import printer
from golfkit.syntax.templates import expression

MOST_REPEATS = 100

_FAULTS = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, RecursionError)


class Term(NamedTuple):
    form: str | ast.expr
    operands: tuple["Term", ...]
    length: int  # not counting any brackets that it may need
    values: list[Any]  # one a scene
    has_effect: bool = False  # as `:=` has, which a term with the same values may lack

    def node(self) -> ast.expr:
        if isinstance(self.form, ast.expr):
            return self.form
        return expression(
            self.form, **dict(zip("ABC", (e.node() for e in self.operands), strict=False))
        )


def distinct(terms: list[Term]) -> list[Term]:
    """The shortest with each list of values, with an effect and without; and every variable."""
    kept: dict[object, Term] = {}
    for term in sorted(terms, key=lambda each: each.length):
        is_name = isinstance(term.form, ast.Name)
        key = printer.text(term.node()) if is_name else marshal.dumps(term.values, 2)
        kept.setdefault((key, term.has_effect), term)
    return [*kept.values()]


def made(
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
                    effect = any(each.has_effect for each in given)
                    yield Term(form, given, length + len(form), values, effect)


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
