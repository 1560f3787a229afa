"""The judge's word on a candidate: true fresh processes, several hash seeds, time to spare."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from golfkit.course.challenge import Challenge
from golfkit.execution.parallel import CORES, parallel_map
from golfkit.formats.case import Case
from golfkit.judging.hash_seeds import seeds_for
from golfkit.judging.judge import judge
from golfkit.shorten.evidence.sieve import Sample

SEEDS = 4
SEEDS_FOR_FEW_INPUTS = 16  # a set of two comes out in the right order for every other seed
FEW_INPUTS = 4
FEWEST_GENERATED = 24
OVERTIME_SECONDS = 1  # to reach the fewest
LONGEST_BATCH_SECONDS = 2  # Ctrl-C moves the deadline
SHARE_OF_TIME_LIMIT = 0.5


@dataclass(frozen=True)
class Failure:
    case: Case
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

    def failure(self, source: bytes, cases: Sequence[Case], seed: int) -> Failure | None:
        """A case that the source gets wrong, or takes too much of the time limit for."""
        if not cases:
            return None
        limit = self.challenge.settings.time_limit * SHARE_OF_TIME_LIMIT
        verdicts = judge(
            self.challenge, source, cases, seeds=[seed], time_limit=limit, leash=self.leash
        )
        return next((Failure(each.case, seed) for each in verdicts if not each.passed), None)

    def verify(
        self,
        source: bytes,
        cases: Sequence[Case],
        more: Sequence[Sample],
        until: Callable[[], float],
        is_late: Callable[[], bool] = bool,
    ) -> Verified | Failure:
        """Judge every case, and as many more inputs as there is time for."""
        is_few = len(cases) + len(more) <= FEW_INPUTS
        usual_seeds = seeds_for(source, len(cases))  # all that `golf check` will use
        least, step = max(SEEDS, len(usual_seeds)), 1 if is_few else SEEDS

        def fault(seed: int) -> Failure | None:
            some = cases if seed in usual_seeds else cases[seed % step :: step]
            return self.failure(source, some, seed)

        # A function's cases share a process, so only its seeds can go side by side.
        with parallel_map(
            fault, usual_seeds[: CORES * self.challenge.kind.shares_process]
        ) as first:
            ahead = [*first]
        seeds = 0
        for seed in range(SEEDS_FOR_FEW_INPUTS if is_few else least):
            if found := ahead[seed] if seed < len(ahead) else fault(seed):
                return found
            seeds += 1
            is_enough = seeds >= least or len(usual_seeds) == 1  # then no seed can matter
            if is_enough and (time.monotonic() > until() or is_late()):
                break
        judged = 0
        for turn, batch in enumerate(_batches(more, until)):
            if found := self.failure(source, [each.case for each in batch], turn % seeds):
                return found
            judged += len(batch)
        return Verified(len(cases), judged, seeds)


def _batches(samples: Sequence[Sample], until: Callable[[], float]) -> Iterator[Sequence[Sample]]:
    """Each is sized by the pace so far, to end in time and to spread over the seeds."""
    started, done, size = time.monotonic(), 0, FEWEST_GENERATED // SEEDS
    for turn in count(1):
        if done >= len(samples) or size < 1:
            return
        yield samples[done : done + size]
        done += size
        now = time.monotonic()
        affordable = int((min(until(), now + LONGEST_BATCH_SECONDS) - now) * done / (now - started))
        least = size if turn < SEEDS and now < until() + OVERTIME_SECONDS else 0
        size = min(
            max(affordable, min(least, FEWEST_GENERATED // SEEDS)),
            30 * done,
            len(samples) // SEEDS + 1,
        )
