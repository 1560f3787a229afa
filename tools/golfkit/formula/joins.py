"""`A+B`, `A-B` and `A^B` with both sides long: B says what A must be, and a hash finds it."""

from collections.abc import Iterator

import numpy as np

from golfkit.formula import tuning
from golfkit.formula.bank import Bank, Level
from golfkit.formula.operators import BINARY, Array
from golfkit.formula.sameness import hashed
from golfkit.formula.stores import Written


def joins(bank: Bank, best: int) -> Iterator[Written]:
    """Those whose longer side is in the newest level."""
    new, goal = bank.levels[-1], np.array(bank.table.example)[:, None]
    others = [each for each in bank.levels[1:] if new.length + 1 + each.length < best]
    if not others or not 0 < new.values.size <= tuning.MOST_SOLVED_CELLS:
        return
    hashes = _hashes(new.values[: len(goal)])
    order = hashes.argsort()
    hashes = hashes[order]
    for old in others:
        values = old.values[: len(goal)]
        ways = (
            ("+", goal - values, 1),
            ("^", goal ^ values, 1),
            ("-", goal + values, 1),
            ("-", values - goal, -1),
        )
        for symbol, needed, direction in ways:
            if (operator := BINARY[symbol]) not in bank.operators:
                continue
            for sides in _matches(new, hashes, order, old, _hashes(needed)):
                (left, at_left), (right, at_right) = sides[::direction]
                need = operator.left if operator.commutes else operator.right
                text = left.operand(at_left, operator.left) + symbol + right.operand(at_right, need)
                yield text, operator.binding


def _hashes(values: Array) -> Array:
    return hashed(values, np.zeros(values.shape[1], np.int64))


def _matches(
    new: Level, hashes: Array, order: Array, old: Level, needed: Array
) -> Iterator[tuple[tuple[Level, int], tuple[Level, int]]]:
    wanted = np.sort(needed)  # in order, they are found far faster
    places = np.minimum(hashes.searchsorted(wanted), len(hashes) - 1)
    for place in places[hashes[places] == wanted][: tuning.MOST_CAUGHT]:
        column, other = order[place], int((needed == hashes[place]).argmax())
        if not new.uses[column] & old.uses[other]:
            yield (new, column), (old, other)
