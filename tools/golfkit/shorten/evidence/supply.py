"""New inputs: from a finite domain, a generator, or inference from the cases."""

import random
import time
from collections.abc import Sequence
from contextlib import suppress

from golfkit.course.challenge import Challenge
from golfkit.formats.case import Case, Input
from golfkit.inputs.domain import load_domain
from golfkit.inputs.infer import sampler

MOST_MODELS = 300


class _Enough(BaseException):
    """Ends a run of Hypothesis, which would take an ordinary error for a failure to shrink."""


class Supply:
    def __init__(
        self,
        challenge: Challenge,
        cases: Sequence[Case],
        standard: bytes,
        seed: int,
        *,
        cases_only: bool = False,
    ) -> None:
        self.domain = None if cases_only else load_domain(challenge, standard)
        self.whole = self.domain.whole if self.domain else None
        self.inferred = bool(self.domain and self.domain.inferred)
        self.cases, self.cases_only = cases, cases_only
        self._reference = standard
        self._random = random.Random(seed)
        self.unused = self._random.sample(self.whole, len(self.whole)) if self.whole else []

    def draw(self, count: int, until: float, models: Sequence[Case], *, wide: bool) -> list[Input]:
        """Up to `count`. Inferred ones take after the cases and the models."""
        if self.whole or not self.domain:
            return [self.unused.pop() for _ in range(min(count, len(self.unused)))]
        if self.inferred:
            return self._infer(count, until, models, wide)
        drawn: list[Input] = []

        def keep(given: Input) -> None:
            drawn.append(given)
            if time.monotonic() > until:
                raise _Enough

        with suppress(_Enough):
            self.domain.explore(keep, count, self._random.getrandbits(64))
        return drawn

    def _infer(self, count: int, until: float, models: Sequence[Case], wide: bool) -> list[Input]:
        cases, models = (
            self._random.sample(each, min(len(each), MOST_MODELS)) for each in (self.cases, models)
        )
        near = sampler(cases, self._reference)
        # What the cases never show, a shortening can break, so most inputs go far beyond them.
        far = sampler(cases, self._reference, wide=wide)
        telling = sampler(models or cases, self._reference, wide=wide, variants_only=True)
        drawn: list[Input] = []
        while len(drawn) < count and (not drawn or time.monotonic() < until):
            drawn += [sample(self._random) for sample in (near, far, far, telling, telling)]
        return drawn
