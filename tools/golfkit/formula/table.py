"""What is asked for: the variables' values row by row, and what each row should give."""

import keyword
from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from golfkit.display.text import counted
from golfkit.errors import GolfError, without_warnings
from golfkit.formula.allowed import (
    ANYTHING,
    Allowed,
    common,
    edges,
    holds,
    remainders,
    simplest,
    truths,
)
from golfkit.formula.operators import SYMBOLS, Array, Binding

MOST_VARIABLES, MOST_ROWS, LARGEST = 4, 1000, 10**18

Match = Literal["equal", "truthy", "modulo", "distinct"]


@dataclass(frozen=True)
class Rules:
    operators: Collection[str] = SYMBOLS
    once: Collection[str] = ()  # variables that may appear at most once
    binding: Binding = Binding.OR  # how tightly the whole must bind


@dataclass(frozen=True)
class Table:
    """A row of `goal` is its allowed values. Under "modulo" they are taken modulo the `bound`.

    Under "distinct" it is only a label: rows with different labels must give different values,
    from 0 up to below the bound.
    """

    inputs: Mapping[str, Sequence[int]]
    goal: Sequence[Allowed]
    match: Match = "equal"
    bound: int = 0

    @cached_property
    def rows(self) -> list[tuple[int, ...]]:
        return [*zip(*self.inputs.values(), strict=True)]

    @cached_property
    def example(self) -> list[int]:
        """Values that would do, for the answers that store them.

        Rows that allow anything have none, and come last in a prepared table.
        """
        if self.match == "distinct":
            numbers = {label: at for at, label in enumerate(dict.fromkeys(self.goal))}
            return [numbers[label] for label in self.goal]
        return [simplest(allowed) for allowed in self.goal if allowed != ANYTHING]

    def accepts(self, row: int, values: Array) -> Array:
        """Which values would do for this row, taken alone."""
        if self.match == "distinct":
            return (values >= 0) & (values < self.bound)
        if self.match == "truthy":
            values = (values != 0).astype(np.int64)
        if self.match == "modulo":
            values = values % self.bound
        numbers, spans = self._options[row]
        fits = np.equal(values, numbers[0]) if len(numbers) == 1 else np.isin(values, numbers)
        for span in spans:
            fits |= (values >= span.start) & (values < span.stop)
        return fits

    @cached_property
    def _options(self) -> list[tuple[list[int], list[range]]]:
        return [
            ([n for n in each if isinstance(n, int)], [n for n in each if isinstance(n, range)])
            for each in self.goal
        ]

    def is_met_by(self, expression: str) -> bool:
        """In real Python, where nothing overflows."""
        try:
            with without_warnings():
                function = eval(f"lambda {','.join(self.inputs)}:{expression}", {})
                values = [function(*row) for row in self.rows]
        except (ArithmeticError, ValueError, TypeError, LookupError):
            return False
        if not all(isinstance(value, int) for value in values):
            return False
        if self.match == "distinct":
            is_apart = len({*zip(values, self.goal, strict=True)}) == len({*values})
            return is_apart and 0 <= min(values) <= max(values) < self.bound
        if self.match == "modulo":
            values = [value % self.bound for value in values]
        return all(map(holds, self.goal, map(bool if self.match == "truthy" else int, values)))


def own_labels(inputs: Mapping[str, Sequence[int]]) -> list[Allowed]:
    """The goal under which all rows that differ must give distinct values."""
    rows = zip(*inputs.values(), strict=False)  # `prepared` names a ragged table
    labels: dict[tuple[int, ...], int] = {}
    return [frozenset([labels.setdefault(row, len(labels))]) for row in rows]


def prepared(table: Table, rules: Rules) -> Table:
    """Checked, with no row twice, and with unlike rows first, as they refute the most."""
    _check_names(table, rules)
    _check_shape(table)
    goals = _merged(table)
    if table.match == "distinct" and table.bound < (count := len({*goals.values()})):
        raise GolfError(f"{count} different values do not fit below {table.bound}")
    if {*goals.values()} == {ANYTHING}:
        raise GolfError("every row allows anything, so there is nothing to find")
    turns, sizes = Counter[Hashable](), Counter(goals.values())

    def turn(row: tuple[int, ...]) -> tuple[bool, int, int]:
        turns[goals[row]] += 1
        return goals[row] == ANYTHING, turns[goals[row]], sizes[goals[row]]

    rows = sorted(goals, key=turn)
    inputs = dict(zip(table.inputs, zip(*rows, strict=True), strict=True))
    return replace(table, inputs=inputs, goal=[goals[row] for row in rows])


def _check_names(table: Table, rules: Rules) -> None:
    if not 1 <= len(table.inputs) <= MOST_VARIABLES:
        raise GolfError(f"give 1 to {MOST_VARIABLES} variables, such as x=1,2,3")
    for name in table.inputs:
        is_name = name.isascii() and name.isidentifier() and not keyword.iskeyword(name)
        if not is_name or name == "__debug__":
            raise GolfError(f"{name!r} cannot be a variable's name")
    for name in sorted({*rules.once} - table.inputs.keys()):
        raise GolfError(f"{name!r} is to be used once, but is not one of the variables")
    for symbol in sorted({*rules.operators} - {*SYMBOLS}):
        raise GolfError(f"{symbol!r} is not an operator; choose from {' '.join(SYMBOLS)}")


def _check_shape(table: Table) -> None:
    (first, rows), *others = ((name, len(values)) for name, values in table.inputs.items())
    for name, count in (*others, ("the goal", len(table.goal))):
        if count != rows:
            own = counted(rows, "value")
            raise GolfError(f"the table is ragged: {first} has {own}, and {name} {count}")
    if not 1 <= rows <= MOST_ROWS:
        raise GolfError(f"a table has 1 to {MOST_ROWS:,} rows, not {rows:,}")
    if any(abs(n) > LARGEST for each in (*table.rows, *map(edges, table.goal)) for n in each):
        raise GolfError("the table holds a number past the limit of 10**18")
    if table.match == "distinct" and any(isinstance(n, range) for row in table.goal for n in row):
        raise GolfError("for distinct values the goal only labels rows, so it takes no _ or range")


def _merged(table: Table) -> dict[tuple[int, ...], Allowed]:
    goals: dict[tuple[int, ...], Allowed] = {}
    for number, (row, allowed) in enumerate(zip(table.rows, table.goal, strict=True), 1):
        if table.match == "truthy":
            allowed = ANYTHING if (found := truths(allowed)) == {0, 1} else found
        if table.match == "modulo":
            allowed = remainders(allowed, table.bound)
        goals[row] = common(goals[row], allowed) if row in goals else allowed
        if not goals[row]:
            values = ", ".join(map("{}={}".format, table.inputs, row))
            raise GolfError(
                f"the table contradicts itself: rows {table.rows.index(row) + 1} and {number}"
                f" both have {values}, but different goals"
            )
    return goals
