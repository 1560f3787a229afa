"""The whole domain: each of the 9,900 fractions once, shuffled, over ever longer calls."""

import random
from collections.abc import Iterator
from itertools import islice


def calls() -> Iterator[list[str]]:
    fractions = [f"{a}/{b}" for a in range(100) for b in range(1, 100)]
    random.Random(0).shuffle(fractions)
    deck, size = iter(fractions), 1
    while call := list(islice(deck, size)):
        yield call
        size = min(2 * size, 200)


inputs = list(calls())
