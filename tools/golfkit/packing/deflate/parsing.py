"""Cutting a text into literals and matches at the least cost."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

END = 256  # the symbol that ends a block
DISTANCES = 286  # symbols are numbered in one row, and those of distances start here
SYMBOLS = DISTANCES + 30
NO_DISTANCE = SYMBOLS  # a literal's; it costs nothing
SHORTEST, LONGEST, FARTHEST = 3, 258, 32_768
NEAREST_TRIED = 64  # earlier places of the same three bytes
NEVER = 10**6  # the cost of a symbol that has no code

_LENGTH_BITS = [max(0, at // 4 - 1) for at in range(28)] + [0]
_DISTANCE_BITS = [max(0, at // 2 - 1) for at in range(30)]
_LENGTHS = [*accumulate((1 << bits for bits in _LENGTH_BITS[:27]), initial=SHORTEST), LONGEST]
_DISTANCES = [*accumulate((1 << bits for bits in _DISTANCE_BITS[:-1]), initial=1)]
EXTRA_BITS = [0] * (END + 1) + _LENGTH_BITS + _DISTANCE_BITS + [0]


class Token(NamedTuple):
    length: int
    symbol: int
    distance_symbol: int = NO_DISTANCE
    extra: int = 0  # what follows each symbol, in its extra bits
    distance_extra: int = 0


class Matches:
    """A text, with the tokens that can start at each place."""

    def __init__(self, data: bytes) -> None:
        self.tokens = [[Token(1, byte)] for byte in data]
        earlier: dict[bytes, list[int]] = defaultdict(list)
        for at in range(len(data) - SHORTEST + 1):
            starts = earlier[data[at : at + SHORTEST]]
            self.tokens[at] += _matches(data, at, starts[: -NEAREST_TRIED - 1 : -1])
            starts.append(at)
        self._brief = [[token[:3] for token in tokens[1:]] for tokens in self.tokens]
        self._data = data

    def parse(self, lengths: Sequence[float]) -> tuple[list[float], list[int]]:
        """With codes so long: the cost from each place to the end, and each symbol's count."""
        costs, size = token_costs(lengths), len(self._data)
        left, chosen = [0.0] * (size + 1), [(1, byte, NO_DISTANCE) for byte in self._data]
        for at in range(size - 1, -1, -1):
            least = left[at + 1] + costs[self._data[at]]
            for token in self._brief[at]:
                length, symbol, distance = token
                if (cost := left[at + length] + costs[symbol] + costs[distance]) < least:
                    least, chosen[at] = cost, token
            left[at] = least
        counts, at = [0] * (SYMBOLS + 1), 0
        counts[END] = 1
        while at < size:
            length, symbol, distance = chosen[at]
            counts[symbol] += 1
            counts[distance] += 1
            at += length
        return left, counts[:SYMBOLS]


def token_costs(lengths: Sequence[float]) -> list[float]:
    pairs = zip(lengths, EXTRA_BITS, strict=False)
    return [length + extra if length else NEVER for length, extra in pairs] + [0]


def _matches(data: bytes, at: int, starts: list[int]) -> Iterator[Token]:
    """For each symbol of distance, the nearest match of each length that is worth trying."""
    most = min(LONGEST, len(data) - at)
    reached: dict[int, int] = {}
    for start in starts:
        if at - start > FARTHEST:
            return
        rank = bisect_right(_DISTANCES, at - start) - 1
        length, known = SHORTEST, reached.get(rank, SHORTEST - 1)
        while length < most and data[start + length] == data[at + length]:
            length += 1
        # A match that is cut far short seldom pays.
        for each in range(max(known + 1, length - 8), length + 1):
            kind = bisect_right(_LENGTHS, each) - 1
            extras = each - _LENGTHS[kind], at - start - _DISTANCES[rank]
            yield Token(each, END + 1 + kind, DISTANCES + rank, *extras)
        reached[rank] = max(known, length)
        if length == most:
            return
