"""Ways to make an argument several times as large, to see how a program's time grows with it."""

import math
import random
from collections.abc import Callable
from typing import Any

Growth = Callable[[Any, random.Random], Any]

FACTOR = 4
LARGEST_NUMBER = 10**15
LONGEST_NUMBER = 10**500
SMALL_FACTORS = 2 * 3 * 5 * 7 * 11 * 13


def magnified(value: Any, chance: random.Random) -> Any:
    """Larger numbers. Half have no small factor, as a search for one would end at once."""
    if isinstance(value, list):
        return [magnified(item, chance) for item in value]
    if type(value) is not int or abs(value) > LARGEST_NUMBER:
        return value
    number = chance.randint(FACTOR * (abs(value) + 1), FACTOR**2 * (abs(value) + 1))
    if chance.randrange(2):
        while math.gcd(number, SMALL_FACTORS) > 1:
            number += 1
    return number


def lengthened(value: Any, chance: random.Random) -> Any:
    """Numbers with four times the digits."""
    if type(value) is not int or abs(value) > LONGEST_NUMBER:
        return value
    return chance.randint((abs(value) + 2) ** FACTOR, (abs(value) + 3) ** FACTOR)


def repeated(value: Any, chance: random.Random) -> Any:
    """The whole several times over. A square grid stays square."""
    if _is_square(value):
        return [row * 2 for row in value] * 2
    return value * FACTOR if isinstance(value, list | str) else value


def stretched(value: Any, chance: random.Random) -> Any:
    """Each item several times over, which keeps order, symmetry and balance."""
    if _is_square(value):
        return [_stretch(row, 2) for row in _stretch(value, 2)]
    return _stretch(value, FACTOR) if isinstance(value, list | str) else value


def ascending(value: Any, chance: random.Random) -> Any:
    """Items that all differ, in order."""
    if not isinstance(value, list) or not value or type(value[0]) not in (int, float, str):
        return repeated(value, chance)
    return [type(value[0])(number + 1) for number in range(FACTOR * len(value))]


def shuffled(value: Any, chance: random.Random) -> Any:
    grown = ascending(value, chance)
    return chance.sample(grown, len(grown)) if isinstance(grown, list) else grown


def _stretch(value: Any, times: int) -> Any:
    items = [item for item in value for _ in range(times)]
    return "".join(items) if isinstance(value, str) else items


def _is_square(value: Any) -> bool:
    rows = value if isinstance(value, list) else []
    return bool(rows) and all(isinstance(r, list | str) and len(r) == len(rows) for r in rows)


MODEST_GROWTHS: list[Growth] = [magnified, shuffled, ascending, repeated, stretched]
# Each with the number of tries at a step. Among numbers, few are the hard ones.
GROWTHS = dict.fromkeys([*MODEST_GROWTHS, lengthened], 1) | {magnified: 16}
