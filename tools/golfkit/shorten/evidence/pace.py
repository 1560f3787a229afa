"""Learning which inferred inputs the reference is too slow for, so as not to wait on each."""

from collections import Counter
from typing import Any

from golfkit.formats.case import Input

PATIENCE = 4


class Pace:
    """Slow runs and quick ones, by the sign and order of magnitude of each argument."""

    def __init__(self) -> None:
        self._slow: Counter[tuple[int, int]] = Counter()
        self._quick: Counter[tuple[int, int]] = Counter()

    def note(self, given: Input, was_slow: bool) -> None:
        if was_slow or self._slow:
            (self._slow if was_slow else self._quick).update(_magnitudes(given))

    def is_hopeless(self, given: Input) -> bool:
        return bool(self._slow) and any(
            self._slow[each] > PATIENCE + 2 * self._quick[each] for each in _magnitudes(given)
        )


def _magnitudes(given: Input) -> list[tuple[int, int]]:
    return [(at, _magnitude(value)) for at, value in enumerate(given.args)]


def _magnitude(value: Any) -> int:
    if isinstance(value, int):
        return min(value.bit_length(), 36) // 2 * (-1 if value < 0 else 1) - (value < 0)
    if isinstance(value, list):
        return max([_magnitude(len(value)), *(_magnitude(n) for n in value if type(n) is int)])
    return _magnitude(len(value)) if isinstance(value, str | dict) else 0
