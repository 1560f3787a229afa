"""How near a wrong output is to the right one, so that a search can tell warmer from colder."""

from collections import Counter
from itertools import chain
from operator import ne
from typing import Any

LEAST_ERROR = 0.3  # of any wrong output: to be right on some inputs says more than to be near
ROWS = (list, tuple)


def cells(value: Any) -> Any:
    """A text's words, a grid's cells or a list's items."""
    if type(value) is str:
        return value.split()
    if type(value) not in ROWS:
        return [value]
    return [*chain.from_iterable(value)] if value and type(value[0]) in ROWS else value


class Target:
    """Wrong cells count against those that take some work to get right.

    Those are the cells that differ from the commonest, or from the input. Otherwise a program that
    does nothing at all would be nearly right on a sparse grid.
    """

    def __init__(self, accepted: list[Any], arguments: Any) -> None:
        self.cells: Any = []
        self.is_plain = self.is_surely_missed = False
        self.scale = 1
        try:
            self.cells = cells(accepted[0])
            ((_, commonest),) = Counter(self.cells).most_common(1)
            self.is_plain, self.scale = True, len(self.cells) - commonest
            self.scale = max(1, min(self.scale, self._misses(arguments[0])))
        except (TypeError, ValueError, IndexError):  # the cells are not plain values, or are none
            self.scale = max(1, self.scale)

    def _misses(self, output: Any) -> int:
        ours = cells(output)
        return sum(map(ne, ours, self.cells)) + abs(len(ours) - len(self.cells))

    def error(self, output: Any) -> float:
        """For an output that may be wrong. It notes whether the output surely is."""
        try:
            misses = self._misses(output) if self.is_plain else 0
        except TypeError:
            misses = 0
        self.is_surely_missed = misses > 0
        return LEAST_ERROR + (1 - LEAST_ERROR) * min(1, misses / self.scale) if misses else 1
