"""The state of one inferred input while it is drawn, and the hints that a reference gives."""

import ast
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from golfkit.errors import without_warnings

Item = TypeVar("Item")

LONGEST_HINT = 40


@dataclass(frozen=True)
class Hints:
    """The literals in a reference: its branches turn on these values."""

    numbers: tuple[float, ...]
    strings: tuple[str, ...]
    wide: bool  # whether to go far beyond what the cases show
    tests_types: bool  # then values of other types are part of the task


def read_hints(source: bytes, wide: bool) -> Hints:
    try:
        with without_warnings():
            nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        nodes = []
    prose = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    prose |= {id(n) for node in nodes if isinstance(node, ast.Raise) for n in ast.walk(node)}
    values: list[Any] = [_literal(node) for node in nodes if id(node) not in prose]
    numbers = {v for v in values if type(v) in (int, float) and abs(v) < 1e30}
    strings = {v for v in values if isinstance(v, str) and 0 < len(v) <= LONGEST_HINT}
    strings = {text for text in strings if not any("\ud800" <= c <= "\udfff" for c in text)}
    tests_types = any(getattr(node, "id", "") in ("isinstance", "type") for node in nodes)
    return Hints(tuple(sorted(numbers)), tuple(sorted(strings)), wide, tests_types)


def _literal(node: ast.AST) -> object:
    match node:
        case ast.Constant(value):
            return value
        case ast.BinOp(ast.Constant(int(base)), ast.Pow(), ast.Constant(int(power))) if power < 99:
            return base**power
    return None


@dataclass
class Draw:
    """Choices for one input. The lowest choice is always the simplest, so that inputs shrink."""

    random: random.Random
    numbers: list[float] = field(default_factory=list)  # so far, with the lengths of lists
    strings: list[str] = field(default_factory=list)
    _habits: dict[object, Any] = field(default_factory=dict)

    def between(self, low: int, high: int) -> int:
        return low + self.random.randrange(high - low + 1) if high > low else low

    def one_in(self, odds: int) -> bool:
        return self.random.randrange(odds) == odds - 1

    def pick(self, options: Sequence[Item]) -> Item:
        return self.random.choice(options) if len(options) > 1 else options[0]

    def several(self, options: Sequence[Item], count: int) -> list[Item]:
        return self.random.choices(options, k=count) if count else []

    def spread(self, high: int) -> int:
        """A number up to `high`, with each count of digits about as likely as the next."""
        return self.between(0, min(high, 2 ** self.between(1, high.bit_length())))

    def habit(self, owner: object, choose: Callable[[], Item]) -> Item:
        """One choice for the whole input: only so do all-negative or all-vowel inputs come up."""
        if owner not in self._habits:
            self._habits[owner] = choose()
        chosen: Item = self._habits[owner]
        return chosen

    def length(self, seen: range, hints: Hints) -> int:
        """A length for a list or string that the cases show with these lengths."""
        least = 0 if hints.wide else seen.start - 1 - seen.start // 4
        least, most = max(0, least), math.ceil(seen.stop * 1.25)
        way = self.between(0, 19)
        if way < 7:
            return self.between(least, min(most, least + 4))
        if way == 17 and hints.numbers:
            named = int(abs(self.pick(hints.numbers))) + self.between(-1, 1)
            return named if least <= named <= (300 if hints.wide else most) else least
        if way == 18 and hints.wide:
            return most + self.spread(2 * most + 100)
        if way == 19 and self.numbers and least <= (earlier := self.pick(self.numbers)) <= most:
            return int(earlier)
        return self.between(least, most)


class Shape(Protocol):
    """What the cases show of one place in the arguments."""

    def fresh(self, draw: Draw) -> Any:
        """A new value."""

    def near(self, value: Any, draw: Draw) -> Any:
        """The value with a small change. The value itself is left alone."""


def edited(items: list[Item], draw: Draw, new: Callable[[], Item]) -> list[Item]:
    """The items with one small change."""
    if not items:
        return [new()]
    at, other = draw.between(0, len(items) - 1), draw.between(0, len(items) - 1)
    edits: list[Callable[[], list[Item]]] = [
        lambda: items[:at] + items[at + 1 :],
        lambda: items[:at],
        lambda: items[at:],
        lambda: [*items[:at], new(), *items[at + 1 :]],
        lambda: [*items[:at], new(), *items[at:]],
        lambda: [*items, new()],
        lambda: [new(), *items],
        lambda: [*items[:at], items[other], *items[at + 1 :]],
        lambda: items[:at] + [items[at]] * draw.between(1, 4) + items[at:],
        lambda: items[at:] + items[:at],
        lambda: items[::-1],
        lambda: items[: at + 1] + items[: at + draw.between(0, 1)][::-1],
    ]
    return draw.pick(edits)()
