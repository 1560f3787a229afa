"""Every small input of the cases' shapes, such as all 3 by 3 grids over three values.

Coincidences that random inputs never show, like equal sums or repeated items, are common there.
"""

import math
import random
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from golfkit.formats.case import Case, Input
from golfkit.inputs.infer_draw import Hints
from golfkit.inputs.leaves import LONGEST_MODEL, Alphabets, builder, known_leaves, leaves

MOST_IN_A_FAMILY = 20_000  # 3**9 fits
MOST_LEAVES = 16
LONGEST = 8
MOST_MODELS = 12
STRIDE = 1_000_003  # a prime, so that steps of it visit a whole family, evenly
# In the order that they join a family's alphabet: few negatives, but some early.
NUMBERS = [1, 2, 3, 0, 4, 5, 6, -1]
NUMBERS += sorted([*range(7, 3000), *range(-750, -1)], key=lambda n: max(n, -4 * n))


def small_inputs(cases: Sequence[Case], hints: Hints, chance: random.Random) -> Iterator[Input]:
    """A few from each family in turn. Those in the shape of a case get the most."""
    families = deque(_families(cases, hints, chance))
    while families:
        share, family = families.popleft()
        if some := [*islice(family, share)]:
            families.append((share, family))
            yield from some


def _families(
    cases: Sequence[Case], hints: Hints, chance: random.Random
) -> Iterator[tuple[int, Iterator[Input]]]:
    """One for each shape and alphabet."""
    inputs = [case.input for case in cases if len(case.input.key()) < 5 * LONGEST_MODEL]
    models = [[*given.args] for given in chance.sample(inputs, min(len(inputs), MOST_MODELS))]
    shapes = [(12, model) for model in models] + [
        (1, [_resized(each, size, deep) for each in model])
        for model in models
        for size in range(LONGEST + 1)
        for deep in (True, False)
    ]
    taken = set()
    for spell in (True, False):
        known = known_leaves(cases, hints, spell=spell)
        plain: Alphabets = known | {int: NUMBERS, float: [n / 2 for n in NUMBERS]}
        for share, shape in shapes:
            kinds = [type(leaf) for leaf in leaves(shape, spell=spell)]
            for alphabets in (plain, known) if len(kinds) <= MOST_LEAVES else ():
                choices = _narrowed([alphabets.get(kind, [None]) for kind in kinds])
                build = builder(shape, spell=spell)
                outline = (
                    repr(build(each[0] for each in choices)),
                    repr([each[-1] for each in choices]),
                )
                if outline not in taken:
                    taken.add(outline)
                    yield share, _family(build, choices, chance.randrange(STRIDE))


def _resized(value: Any, size: int, deep: bool) -> Any:
    """A list or a string with this many items; with `deep`, its items too."""
    if not isinstance(value, list | str) or not value:
        return value
    items = (value * size)[:size]
    return [_resized(item, size, deep) for item in items] if deep and type(items) is list else items


def _narrowed(alphabets: list[list[Any]]) -> list[list[Any]]:
    """As much of each alphabet as keeps the family small."""
    width = max(2, int(MOST_IN_A_FAMILY ** (1 / max(1, len(alphabets)))))
    return [alphabet[:width] for alphabet in alphabets]


def _family(build: Any, choices: list[list[Any]], start: int) -> Iterator[Input]:
    total = math.prod(map(len, choices))
    for step in range(total):
        number, picked = (start + step * STRIDE) % total, []
        for alphabet in choices:
            number, digit = divmod(number, len(alphabet))
            picked.append(alphabet[digit])
        yield Input(args=tuple(build(iter(picked))))
