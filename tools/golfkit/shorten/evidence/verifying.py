"""The judge's word on a candidate: true fresh processes, several hash seeds, time to spare."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from golfkit.budget import Budget
from golfkit.course.challenge import Challenge
from golfkit.execution.parallel import CORES, parallel_map
from golfkit.formats.case import Case
from golfkit.judging.hash_seeds import seeds_for
from golfkit.judging.judge import judge
from golfkit.shorten.evidence.sieve import COST_OF_A_PROCESS, Sample

SEEDS = 4
SEEDS_FOR_FEW_INPUTS = 16  # a set of two comes out in the right order for every other seed
FEW_INPUTS = 4
FEWEST_GENERATED, MOST_GENERATED, MOST_CALLS = 24, 2000, 8000
COST_OF_A_CALL, COST_OF_A_BATCH = 0.25, 750  # in tries
SHARE_OF_TIME_LIMIT = 0.5


class Batch(NamedTuple):
    cases: Sequence[Case]
    hash_seed: int


@dataclass(frozen=True)
class Verified:
    """How many of each a source passed."""

    cases: int
    generated: int
    seeds: int


@dataclass(frozen=True)
class Verifier:
    challenge: Challenge
    leash: frozenset[str] = frozenset()
    keeps_no_state: bool = False  # whether the sieve has seen to that

    def cost(self, samples: Sequence[Sample]) -> float:
        """In tries, of judging them under one seed on one core."""
        each = COST_OF_A_CALL if self.challenge.kind.shares_process else COST_OF_A_PROCESS
        return sum(each + sample.cost for sample in samples)

    def failure(self, source: bytes, batch: Batch) -> Batch | None:
        """A case that the source gets wrong, or takes too much of the time limit for."""
        challenge, (cases, seed) = self.challenge, batch
        limit = challenge.settings.time_limit * SHARE_OF_TIME_LIMIT
        verdicts = judge(challenge, source, cases, seeds=[seed], time_limit=limit, leash=self.leash)
        return next((Batch([each.case], seed) for each in verdicts if not each.passed), None)

    def verify(
        self, source: bytes, cases: Sequence[Sample], more: Sequence[Sample], budget: Budget
    ) -> Verified | Batch:
        """Judge every case as `golf check` would, and as many more as the budget allows.

        What fails is a batch of one case.
        """
        usual = seeds_for(source, len(cases))
        is_few = len(cases) + len(more) <= FEW_INPUTS and self.cost(cases) < COST_OF_A_BATCH
        seeds = 1 if len(usual) == 1 else max(len(usual), SEEDS_FOR_FEW_INPUTS * is_few, SEEDS)
        batches = [Batch(some, seed) for seed in usual for some in self._portions(cases)]
        quickest = sorted(cases, key=lambda each: each.cost)[:FEW_INPUTS]
        batches += [Batch(self._cases(quickest), seed) for seed in range(len(usual), seeds)]
        if found := self._first_failure(source, batches):
            return found
        judged = 0
        while judged < len(more) and (judged < FEWEST_GENERATED or not budget.is_over()):
            some = self._affordable(more[judged:], CORES * min(budget.left() / 2, COST_OF_A_BATCH))
            stripes = filter(None, (some[at::SEEDS] for at in range(SEEDS)))
            batches = [Batch(self._cases(each), at % seeds) for at, each in enumerate(stripes)]
            if found := self._first_failure(source, batches):
                return found
            judged += len(some)
            budget.spend(self.cost(some) / 2)
        return Verified(len(cases), judged, seeds)

    def _first_failure(self, source: bytes, batches: list[Batch]) -> Batch | None:
        with parallel_map(lambda batch: self.failure(source, batch), batches) as failures:
            return next(filter(None, failures), None)

    def _affordable(self, samples: Sequence[Sample], cost: float) -> Sequence[Sample]:
        """The first of them that cost no more, and at least a few."""
        for count, sample in enumerate(samples):
            if (cost := cost - self.cost([sample])) < 0 and count >= 2 * SEEDS:
                return samples[:count]
        return samples

    def _portions(self, samples: Sequence[Sample]) -> Iterator[list[Case]]:
        """Small enough that all cores get some, and a failure shows early."""
        most = min(COST_OF_A_BATCH, self.cost(samples) / CORES + 100)
        if self.challenge.kind.shares_process:  # one call may leave something for a later one
            most = 2 * COST_OF_A_BATCH if self.keeps_no_state else math.inf
        while samples:
            some = self._affordable(samples, most)
            samples = samples[len(some) :]
            yield self._cases(some)

    def _cases(self, samples: Sequence[Sample]) -> list[Case]:
        return [sample.case(self.challenge.kind) for sample in samples]
