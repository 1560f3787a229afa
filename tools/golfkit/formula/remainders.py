"""Finding N in `N%K`, where N is too long to try each. The rows are met one after another.

What one row asks of N repeats every K of that row, so only the survivors of the rows so far,
and their repeats, need be tried on the next.
"""

import math
from collections.abc import Iterator

import numpy as np

from golfkit.formula import tuning
from golfkit.formula.families import Product
from golfkit.formula.matchers import ContextMatcher
from golfkit.formula.operators import Array


def caught_by_sieving(family: Product, matcher: ContextMatcher, room: int) -> Iterator[list[str]]:
    """What `matcher.catch` would give for `N%K`, a little at a time."""
    bits = [matcher.open_to(family, room), *matcher.bits[1:]]
    for member in range(family.right.size):
        divisors = family.right.chosen(np.array([member])).values(matcher.rows).ravel().tolist()
        for word in range(matcher.words):
            # By row, the contexts that take each remainder of N by the divisor's size.
            tables = [
                bits[row][np.arange(abs(each)) % each - matcher.window.low, word]
                for row, each in enumerate(divisors)
            ]
            start = np.zeros(1, np.int64), np.full(1, 2**64 - 1, np.uint64)
            for found in _sieved(_ordered(tables), 10**family.left.length, 1, *start):
                yield [
                    text
                    for number, mask in found
                    for text in matcher.filled(word, mask, f"{number}%{family.right.text(member)}")
                ]


def _ordered(tables: list[Array]) -> list[Array]:
    """First the rows that repeat soonest for what they rule out."""
    ordered, period = [], 1
    shares = [np.bitwise_count(table).mean() + 1e-9 for table in tables]
    left = [*zip(shares, map(len, tables), range(len(tables)), strict=True)]
    while left:
        best = min(left, key=lambda each: (each[1] // math.gcd(each[1], period), each[0]))
        left.remove(best)
        ordered.append(tables[best[2]])
        period = math.lcm(period, best[1])
    return ordered


def _sieved(
    tables: list[Array], limit: int, period: int, numbers: Array, alive: Array
) -> Iterator[list[tuple[int, int]]]:
    """`numbers` are below `period`, and stand for their repeats up to the limit."""
    if not (tables and len(numbers)):
        best = numbers.argsort()[: tuning.MOST_CAUGHT]
        yield [(n, mask) for n, mask in zip(numbers[best], alive[best], strict=True) if n < limit]
        return
    table, longer = tables[0], min(math.lcm(period, len(tables[0])), limit)
    repeats = np.arange(0, longer, period)
    # A number's repeats are tried at once, by turning the table to its remainder.
    turned = table[(np.arange(len(table))[:, None] + repeats) % len(table)]
    step = max(tuning.PIECE // len(repeats), 1)
    for start in range(0, len(numbers), step):
        some = numbers[start : start + step]
        masks = turned.take(some % len(table), axis=0)
        masks &= alive[start : start + step, None]
        places = np.flatnonzero(masks != 0)
        origins = places // len(repeats)
        later = some.take(origins) + (places - origins * len(repeats)) * period
        yield from _sieved(tables[1:], limit, longer, later, masks.take(places))
