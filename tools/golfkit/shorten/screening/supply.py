"""New inputs: from a finite domain, a generator, or inference from the cases."""

import random
import time
from collections.abc import Sequence
from contextlib import suppress

from golfkit.case import Case, Input
from golfkit.challenge import Challenge
from golfkit.inputs.domain import load_domain
from golfkit.inputs.infer import sampler

MOST_MODELS = 300


class _Enough(BaseException):
    """Ends a run of Hypothesis, which would take an ordinary error for a failure to shrink."""


class Supply:
    def __init__(
        self, challenge: Challenge, cases: Sequence[Case], seed: int, *, cases_only: bool = False
    ) -> None:
        self.domain = None if cases_only else load_domain(challenge)
        self.whole = self.domain.whole if self.domain else None
        self.inferred = bool(self.domain and self.domain.inferred)
        self.wide = True  # whether inferred inputs may go far beyond the cases
        self._cases, self._reference = cases, challenge.source("reference")
        self._random = random.Random(seed)
        self.unused = self._random.sample(self.whole, len(self.whole)) if self.whole else []

    def draw(self, count: int, until: float, models: Sequence[Case] = ()) -> list[Input]:
        """Up to `count` inputs. Inferred ones take after the cases, and often after the models."""
        if self.whole or not self.domain:
            return [self.unused.pop() for _ in range(min(count, len(self.unused)))]
        if self.inferred:
            return self._infer(count, until, models)
        drawn: list[Input] = []

        def keep(given: Input) -> None:
            drawn.append(given)
            if time.monotonic() > until:
                raise _Enough

        with suppress(_Enough):
            self.domain.explore(keep, count, self._random.getrandbits(64))
        return drawn

    def _infer(self, count: int, until: float, models: Sequence[Case]) -> list[Input]:
        """Most inputs go far beyond the cases: what they never show, a shortening can break."""
        cases, models = (
            self._random.sample(each, min(len(each), MOST_MODELS)) for each in (self._cases, models)
        )
        near = sampler(cases, self._reference)
        wide = sampler(cases, self._reference, wide=self.wide)
        telling = sampler(models or cases, self._reference, wide=self.wide, variants_only=True)
        drawn: list[Input] = []
        while len(drawn) < count and (not drawn or time.monotonic() < until):
            drawn += [sample(self._random) for sample in (near, wide, wide, telling, telling)]
        return drawn
