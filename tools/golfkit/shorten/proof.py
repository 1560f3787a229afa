"""The judge's word on a candidate: true fresh processes, several hash seeds, time to spare."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from golfkit.case import Case
from golfkit.challenge import Challenge
from golfkit.hash_seeds import seeds_for
from golfkit.judge import judge
from golfkit.shorten.screening.screen import Sample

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
class Proof:
    cases: int
    generated: int
    seeds: int


def failure(
    challenge: Challenge, source: bytes, cases: Sequence[Case], seed: int, leash: frozenset[str]
) -> Failure | None:
    """A case that the source gets wrong, or takes too much of the time limit for."""
    limit = challenge.settings.time_limit * SHARE_OF_TIME_LIMIT
    if not cases:
        return None
    verdicts = judge(challenge, source, cases, seeds=[seed], time_limit=limit, leash=leash)
    return next((Failure(each.case, seed) for each in verdicts if not each.passed), None)


def prove(
    challenge: Challenge,
    source: bytes,
    cases: Sequence[Case],
    generated: Sequence[Sample],
    until: Callable[[], float],
    leash: frozenset[str] = frozenset(),
) -> Proof | Failure:
    """Judge every case, and as many of the generated inputs as there is time for."""
    is_few = len(cases) + len(generated) <= FEW_INPUTS
    usual_seeds = seeds_for(source, len(cases))  # all that `golf check` will use
    least = max(SEEDS, len(usual_seeds))
    seeds = SEEDS_FOR_FEW_INPUTS if is_few else least
    step = 1 if is_few else SEEDS
    for seed in range(seeds):
        some = cases if seed in usual_seeds else cases[seed % step :: step]
        if found := failure(challenge, source, some, seed, leash):
            return found
        if time.monotonic() > until() and seed + 1 >= least:
            break
    judged = 0
    for turn, batch in enumerate(_batches(generated, until)):
        some = [each.case for each in batch]
        if found := failure(challenge, source, some, turn % (seed + 1), leash):
            return found
        judged += len(batch)
    return Proof(len(cases), judged, seed + 1)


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
