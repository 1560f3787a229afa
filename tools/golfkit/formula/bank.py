"""Every short expression with values of its own, built up one length at a time."""

import math
from bisect import bisect
from collections.abc import Callable, Iterator
from enum import Flag
from functools import cache
from itertools import accumulate, pairwise, product

import numpy as np

from golfkit.formula import tuning
from golfkit.formula.families import Family, Numbers, Pairs, Product, Stored, single
from golfkit.formula.operators import Array, Binding, Operator, Test, allowed_by, bracketed
from golfkit.formula.sameness import Seen, hashed, ranked
from golfkit.formula.table import Rules, Table
from golfkit.formula.window import Window

POWERS_OF_TEN = 10 ** np.arange(19)


class Sort(Flag):
    ANY = 0
    NARROW = 1  # with all its values inside the window
    WIDE = 2
    VARYING = 4


class Level:
    """The expressions of one length."""

    def __init__(self, length: int, parts: list[Family], values: Array, window: Window) -> None:
        self.length, self.values, self._parts = length, values, parts
        sizes = [part.size for part in parts]
        self._starts = [0, *accumulate(sizes)]
        self.binding = np.repeat(np.array([part.binding for part in parts], np.int8), sizes)
        self.uses = np.repeat(np.array([part.uses for part in parts], np.int8), sizes)
        self.bindings = sorted({part.binding for part in parts if part.size})
        self._all_uses = sorted({part.uses for part in parts})
        self.least, self.most = values.min(axis=0), values.max(axis=0)
        self.is_narrow = (self.least > window.low) & (self.most < window.high)
        self._taken = cache(lambda takes: takes(values).all(axis=0))
        self._operands = cache(self._find_operands)

    def text(self, column: int) -> str:
        at = bisect(self._starts, column) - 1
        return self._parts[at].text(column - self._starts[at])

    def operand(self, column: int, binding: int) -> str:
        """The text, in brackets if it does not bind so tightly."""
        return bracketed(self.text(column), self.binding[column], binding)

    def where(self, mask: Array, binding: int = Binding.OR) -> list[Family]:
        """Those of the mask that bind so tightly: a family for each set of variables used."""
        mask = mask & (self.binding >= binding)
        found = {uses: np.flatnonzero(mask & (self.uses == uses)) for uses in self._all_uses}
        return [
            Stored(self.values, columns, self.text, (self.length, binding, uses))
            for uses, columns in found.items()
            if len(columns)
        ]

    def left_of(self, operator: Operator, sort: Sort = Sort.ANY) -> list[Family]:
        return self._operands(operator.left, None, sort)

    def right_of(self, operator: Operator, sort: Sort = Sort.ANY) -> list[Family]:
        return self._operands(operator.right, operator.takes, sort)

    def _find_operands(self, binding: int, takes: Test | None, sort: Sort) -> list[Family]:
        mask = np.ones(len(self.least), bool)
        if sort & (Sort.NARROW | Sort.WIDE):
            mask &= self.is_narrow == (Sort.NARROW in sort)
        if Sort.VARYING in sort:
            mask &= self.least != self.most
        return self.where(mask & self._taken(takes) if takes else mask, binding)


def products(lefts: list[Family], operator: Operator, rights: list[Family]) -> list[Family]:
    pairs = product(lefts, rights)
    return [Product(a, operator, b) for a, b in pairs if a.size * b.size and not a.uses & b.uses]


def _literals(table: Table) -> list[int]:
    """The short ones, and a few longer ones that are near the table's own numbers."""
    inputs = {abs(value) for row in table.rows for value in row}
    short = 10**tuning.DIGITS_IN_BANK
    own = sorted(each for each in inputs | {*map(abs, table.example)} if each >= short)
    near = {each + step for each in own for step in (0, 1)}
    half = tuning.MOST_LONG_LITERALS // 2
    return sorted({*range(short), *sorted(near)[:half], *sorted(near)[-half:]})


class Bank:
    def __init__(self, table: Table, rules: Rules, window: Window) -> None:
        self.table, self.rules, self.window = table, rules, window
        self.rows = len(table.goal)
        self.operators = allowed_by(rules.operators)
        self._once = sorted({*rules.once})
        self._largest = max(tuning.LARGEST_IN_BANK, *(abs(v) for row in table.rows for v in row))
        self._literals = _literals(table)
        blank = single("", [0] * self.rows)
        self.levels = [Level(0, [blank], blank.values(self.rows), window)]
        self._seen, self._next = Seen(), [*self._candidates(1)]

    @property
    def depth(self) -> int:
        return len(self.levels) - 1

    @property
    def seconds_to_grow(self) -> float:
        """Roughly; infinite where the next level would take too much memory."""
        candidates = sum(family.size for family in self._next)
        if candidates * max(self.rows, tuning.CELLS_TO_SORT) > tuning.MOST_BANK_CELLS:
            return math.inf
        return candidates * (self.rows + tuning.CELLS_TO_SORT) * tuning.SECONDS_A_CELL

    def grow(self, tick: Callable[[], None]) -> Level:
        pieces = [piece for family in self._next for piece in family.pieces(tuning.PIECE)]
        starts = [0, *accumulate(piece.size for piece in pieces)]
        keys = np.empty(starts[-1], np.int64)
        for piece, start in zip(pieces, starts, strict=False):
            tick()
            hashes = hashed(map(piece.row, range(self.rows)), np.full(piece.size, piece.uses))
            keys[start : start + piece.size] = ranked(hashes, Binding.ATOM - piece.binding)
        places = self._seen.newcomers(keys)
        del keys
        parts, filled, values = [], 0, np.empty((self.rows, len(places)), np.int64)
        bounds = pairwise(places.searchsorted(starts))
        for piece, start, (first, last) in zip(pieces, starts, bounds, strict=False):
            tick()
            if first < last:
                part, own = self._useful(piece.chosen(places[first:last] - start))
                values[:, filled : filled + part.size] = own
                filled += part.size
                parts.append(part)
        self.levels.append(Level(self.depth + 1, parts, values[:, :filled], self.window))
        self._next = [*self._candidates(self.depth + 1)]
        return self.levels[-1]

    def _useful(self, family: Family) -> tuple[Family, Array]:
        """Less those that may have overflowed, and constants that are no shorter than a literal."""
        values = family.values(self.rows)
        least, most = values.min(axis=0), values.max(axis=0)
        is_useful = (least >= -self._largest) & (most <= self._largest)
        if isinstance(family, Pairs) and family.length > tuning.DIGITS_IN_BANK:
            is_brief = family.length <= tuning.LONGEST_CONSTANT
            digits = POWERS_OF_TEN.searchsorted(np.abs(least), "right") + (least < 0)
            is_useful &= (least != most) | (digits > family.length) & is_brief
        members = np.flatnonzero(is_useful)
        return family.chosen(members), values.take(members, axis=1)

    def _candidates(self, length: int) -> Iterator[Family]:
        if numbers := [each for each in self._literals if len(str(each)) == length]:
            yield Numbers(np.array(numbers), length)
        for name, values in self.table.inputs.items():
            if len(name) == length:
                yield single(name, values, 1 << self._once.index(name) if name in self._once else 0)
        # `and` and `or` bind so loosely that they are left to the contexts.
        for operator in (each for each in self.operators if not each.is_word):
            room = length - len(operator.symbol)
            for size in range(min(room, 1)) if operator.is_unary else range(1, room):
                left, right = self.levels[size], self.levels[room - size]
                lefts = left.left_of(operator)
                if operator.commutes and 2 * size < room:  # the rest come with the sides changed
                    lefts = left.where(left.binding == operator.binding, operator.left)
                yield from products(lefts, operator, right.right_of(operator))
