"""The small values that contexts know of. Each has a slot; the end slots stand for all beyond."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from golfkit.formula import tuning
from golfkit.formula.allowed import edges
from golfkit.formula.operators import Array, Operator
from golfkit.formula.table import Table

BEYOND = np.array([1, 2, 1009, 2**20 + 3])  # samples of how far past an end a value may lie


class Effect(NamedTuple):
    """Of an operator with a hole on one side. Each array has a row for each other operand."""

    slots: Array  # the result's slot for each slot in the hole
    weights: Array  # by the result's slot: the summed weights of the hole's slots that give it
    tags: Array  # likewise, their summed tags


@dataclass(frozen=True)
class Window:
    low: int
    high: int

    @property
    def size(self) -> int:
        """Also the slot of an error, or of a result that is not certain."""
        return self.high - self.low + 1

    @cached_property
    def values(self) -> Array:
        return np.arange(self.low, self.high + 1)

    @cached_property
    def weights(self) -> Array:
        """Roughly how often short expressions have each value."""
        weights = np.where(self.values < 0, 0.4, 1) / (np.abs(self.values) + tuning.FLATNESS)
        return weights / weights.sum()

    @cached_property
    def tags(self) -> Array:
        """Their sum over a set of slots names the set, and is exact as a float."""
        scattered = (self.values + 2**31) * 0x1E3779B97F4A7C15
        return ((scattered ^ scattered >> 29) * 0x3F58476D1CE4E5B9 >> 21 & 2**43 - 1).astype(float)

    def effect(self, operator: Operator, is_hole_left: bool, others: Array) -> Effect:
        holes = np.concatenate([self.values, self.low - BEYOND, self.high + BEYOND])
        left, right = (holes, others[:, None])[:: 1 if is_hole_left else -1]
        is_taken = operator.takes(right) if operator.takes else np.True_
        results = operator.apply(left, np.where(is_taken, right, 1))
        slots = np.where(is_taken, results.clip(self.low, self.high) - self.low, self.size)
        slots, below, above = np.split(slots, [self.size, self.size + len(BEYOND)], axis=1)
        for end, beyond in ((0, below), (-1, above)):
            slots[(beyond != slots[:, [end]]).any(axis=1), end] = self.size
        cells = (slots + (self.size + 1) * np.arange(len(others))[:, None]).ravel()
        shape = len(others), self.size + 1
        weights, tags = (
            np.bincount(cells, np.tile(each, shape[0]), shape[0] * shape[1]).reshape(shape)
            for each in (self.weights, self.tags)
        )
        return Effect(slots, weights, tags)


NO_WINDOW = Window(0, 0)


def window_for(table: Table) -> Window:
    """None serves a goal that ties rows together, or whose values are large."""
    goals = [value for allowed in table.goal for value in edges(allowed)]
    if table.match == "distinct" or max(map(abs, goals)) >= tuning.WIDEST_WINDOW:
        return NO_WINDOW
    inputs = [value for row in table.rows for value in row if abs(value) < tuning.WIDEST_WINDOW]
    known = [*goals, *inputs]
    return Window(min(-tuning.WINDOW, min(known) - 1), max(tuning.WINDOW, max(known) + 1))
