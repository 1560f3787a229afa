"""The whole domain: each number from 1 to 3999 once, dealt out over ever longer calls.

A process for each number would take minutes. The shuffle leaves an entry nothing to gain from
the order, and the short calls come first so that most faults are shown on a small input.
"""

import random
from collections.abc import Iterator
from itertools import count, islice


def calls() -> Iterator[list[str]]:
    numbers = [str(number) for number in range(1, 4000)]
    random.Random(0).shuffle(numbers)
    deck, sizes = iter(numbers), count(1)
    while hand := list(islice(deck, next(sizes))):
        yield hand


inputs = list(calls())
