"""Inputs for a function that has no generator. `golf fuzz` and `golf shorten` both draw here."""

import random
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from golfkit.formats.case import Case, Input
from golfkit.inputs.infer import sampler
from golfkit.inputs.infer_draw import read_hints
from golfkit.inputs.larger import MODEST_GROWTHS
from golfkit.inputs.leaves import LONGEST_MODEL, known_leaves
from golfkit.inputs.near_misses import near_misses
from golfkit.inputs.small import small_inputs

MOST_MODELS = 300
SMALL_INPUTS = 2000  # that `mixed` chooses from
MOST_GROWTH_STEPS = 2


class Inferred:
    """`standard` is the solution that says what is right; its constants are worth trying."""

    def __init__(self, cases: Sequence[Case], standard: bytes, *, wide: bool) -> None:
        """With `wide`, inputs go far beyond the cases: empty, negative, huge and foreign."""
        self._cases, self._standard, self._wide = cases, standard, wide
        self._hints = read_hints(standard, wide)
        self._alphabets = known_leaves(cases[:MOST_MODELS], self._hints)
        self.like_cases = sampler(cases, standard, wide=wide)

    def variants(self, models: Sequence[Input], chance: random.Random) -> Iterator[Input]:
        """Small changes to the models, without end."""
        some = chance.sample(models, min(len(models), MOST_MODELS))
        cases = [Case("", each, None) for each in some]
        draw = sampler(cases, self._standard, wide=self._wide, variants_only=True)
        while True:
            yield draw(chance)

    def near_misses(self, model: Input, chance: random.Random) -> Iterator[Input]:
        """Inputs of the model's shape, changed in ways that often keep what is rare about it."""
        is_modest = len(model.key()) < 2 * LONGEST_MODEL
        return near_misses(model, self._alphabets, chance) if is_modest else iter(())

    def small(self, chance: random.Random) -> Iterator[Input]:
        return small_inputs(self._cases, self._hints, chance)

    def mixed(self, chance: random.Random) -> Input:
        """One of any sort, made with this Random alone so that Hypothesis can shrink it."""
        sort, given = chance.randrange(20), self.like_cases(chance)
        if sort == 19:
            growth = chance.choice(MODEST_GROWTHS)
            grower = random.Random(chance.randrange(2**32))  # Hypothesis allows few choices
            for _ in range(chance.randint(1, MOST_GROWTH_STEPS)):
                given = Input(args=tuple(growth(each, grower) for each in given.args))
        elif sort >= 17 and self._some_small:
            given = chance.choice(self._some_small)
        elif sort >= 13:
            given = next(self.near_misses(chance.choice(self._cases).input, chance), given)
        return given

    @cached_property
    def _some_small(self) -> list[Input]:
        return [*islice(self.small(random.Random(0)), SMALL_INPUTS)]
