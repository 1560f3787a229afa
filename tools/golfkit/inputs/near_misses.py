"""Inputs of the same shape as a given one, changed in ways that often keep what is rare about it.

Renaming the values of a full house gives another full house, and changing one gives a near miss.
"""

import random
from collections.abc import Callable, Iterator
from typing import Any

from golfkit.formats.case import Input
from golfkit.inputs.leaves import Alphabets, builder, leaves


def near_misses(model: Input, alphabets: Alphabets, chance: random.Random) -> Iterator[Input]:
    """Endless, unless the model has nothing to change."""
    build, start = builder(model.args), leaves(model.args)
    while start:
        variant = _Variant([*start], alphabets, chance)
        for _ in range(chance.choice((1, 1, 2, 3))):
            chance.choice(_CHANGES)(variant, chance.randrange(len(start)))
        yield Input(args=tuple(build(iter(variant.values))))


class _Variant:
    def __init__(self, values: list[Any], alphabets: Alphabets, chance: random.Random) -> None:
        self.values, self.alphabets, self.chance = values, alphabets, chance

    def _peer(self, at: int) -> int:
        kind = type(self.values[at])
        return self.chance.choice([n for n, each in enumerate(self.values) if type(each) is kind])

    def _other_value(self, at: int) -> Any:
        old, way = self.values[at], self.chance.random()
        if way < 0.3:
            return self.values[self._peer(at)]
        if way < 0.6 and type(old) in (int, float):
            return (
                old + self.chance.choice((-1, 1, -2, 2)) if way < 0.5 else type(old)(way * 110 - 55)
            )
        return self.chance.choice(self.alphabets.get(type(old)) or [old])

    def _map(self, at: int, change: Callable[[Any], Any]) -> None:
        kind = type(self.values[at])
        self.values = [change(each) if type(each) is kind else each for each in self.values]

    def replace_one(self, at: int) -> None:
        self.values[at] = self._other_value(at)

    def replace_two(self, at: int) -> None:
        self.values[at] = self.values[self._peer(at)] = self._other_value(at)

    def swap_places(self, at: int) -> None:
        other = self._peer(at)
        self.values[at], self.values[other] = self.values[other], self.values[at]

    def rename(self, at: int) -> None:
        old, new = self.values[at], self._other_value(at)
        names = {old: new, new: old} if self.chance.random() < 0.5 else {old: new}
        self._map(at, lambda each: names.get(each, each))

    def shift_or_scale(self, at: int) -> None:
        if type(self.values[at]) not in (int, float):
            self.rename(at)
            return
        factor, step = self.chance.choice((1, 1, 1, -1, 2, 3)), self.chance.randint(-4, 4)
        step *= self.chance.randrange(2) or factor == 1
        self._map(at, lambda each: each * factor + step)

    def keep_the_sum(self, at: int) -> None:
        if type(self.values[at]) not in (int, float):
            self.swap_places(at)
            return
        step = self.chance.choice((1, 1, 2, 3))
        self.values[at] += step
        self.values[self._peer(at)] -= step


_CHANGES = (
    *(_Variant.replace_one, _Variant.replace_one, _Variant.replace_two, _Variant.swap_places),
    *(_Variant.rename, _Variant.rename, _Variant.shift_or_scale, _Variant.keep_the_sum),
)
