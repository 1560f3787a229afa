"""Hunting for an input on which an entry and its reference differ."""

import random
import time
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from golfkit.course.challenge import Challenge
from golfkit.display.text import clipped
from golfkit.errors import GolfError
from golfkit.execution.parallel import parallel_map
from golfkit.formats.case import Case, Input
from golfkit.formats.files import shown
from golfkit.inputs.domain import Domain, Found
from golfkit.judging.hash_seeds import RUNS, seeds_for
from golfkit.judging.judge import answers, judge
from golfkit.judging.verdict import Refusal, Verdict

# Hypothesis draws a batch, all cores judge it, and only a batch with a fault is replayed to shrink.
BATCH = 200
CALLS_PER_PROCESS = 25
SHRINK_SECONDS = 8
# Inferred inputs can be far too hard for the reference, and waiting on those finds nothing.
INFERRED_TIME_LIMIT = 0.25
MOST_IDLE_BATCHES = 3


class _OutOfTime(BaseException):
    """Stops Hypothesis, which would take an ordinary exception for one more failure."""


@dataclass
class Hunt:
    """One search. It stops at the first difference, after `seconds`, or after `most` inputs."""

    challenge: Challenge
    source: bytes
    domain: Domain
    seed: int
    seconds: float | None = None
    most: int | None = None
    shrink_seconds: float = SHRINK_SECONDS
    tried: int = 0
    skipped: int = 0
    failure: Verdict | None = None
    _known: set[int] = field(default_factory=set)
    _started: float = field(default_factory=time.monotonic)

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._started

    @property
    def exhausted(self) -> bool:
        return self.domain.whole is not None and self.tried == len(self.domain.whole)

    @property
    def fraction_done(self) -> float:
        goal = min(filter(None, (self.most, len(self.domain.whole or ()))), default=None)
        return max(self.tried / goal if goal else 0, self.elapsed / (self.seconds or float("inf")))

    def run(self, on_progress: Callable[[], None] = lambda: None) -> None:
        if self.domain.whole is None:
            self._run_strategy(on_progress)
        else:
            self._run_finite(self.domain.whole, on_progress)
        if not self.tried:
            raise GolfError(
                f"{shown(self.challenge.path('reference'))} answered none of the inputs"
                f" inferred from the cases; write {shown(self.challenge.generator)}"
            )

    def _run_finite(self, whole: list[Input], on_progress: Callable[[], None]) -> None:
        """All of it in order or, on a budget, a fair sample. Either way the earliest difference."""
        if self.seconds is None and self.most is None:
            self._try_all(whole, on_progress)
            return
        size = min(len(whole), self.most or len(whole))
        self._try_all(random.Random(self.seed).sample(whole, size), on_progress)
        if self.failure:
            on_progress()
            earlier = whole[: whole.index(self.failure.case.input)]
            second = Hunt(self.challenge, self.source, self.domain, self.seed, self.shrink_seconds)
            second._try_all(earlier, lambda: None)
            self.failure = second.failure or self.failure

    def _run_strategy(self, on_progress: Callable[[], None]) -> None:
        """Batch after batch, until a few in a row bring nothing new."""
        size = min(BATCH, self.most or BATCH)
        seeds = count(self.seed * 1_000_003)
        idle = 0
        while not (self.failure or self._over() or idle == MOST_IDLE_BATCHES):
            seed, before = next(seeds), self.tried
            drawn = {hash(given.key()): given for given in self.domain.sample(size, seed)}
            fresh = [given for key, given in drawn.items() if key not in self._known]
            self._try_all(fresh[: self.most and self.most - self.tried], on_progress)
            idle = 0 if self.tried > before else idle + 1
        if self.failure:
            on_progress()
            self._shrink(self.failure, size, seed)

    def _over(self) -> bool:
        late = self.seconds is not None and self.elapsed >= self.seconds
        return (late and self.tried + self.skipped > 0) or self.tried == self.most

    def _try_all(self, inputs: Sequence[Input], on_progress: Callable[[], None]) -> None:
        size = CALLS_PER_PROCESS if self.challenge.kind.shares_process else 1
        chunks = (inputs[start : start + size] for start in range(0, len(inputs), size))
        with parallel_map(self._try, chunks) as results:
            for result in results:
                for outcome in result:
                    self._note(outcome)
                    if self.failure:
                        return
                on_progress()
                if self._over():
                    return

    def _try(self, inputs: Sequence[Input]) -> list[Verdict | Refusal]:
        limit = INFERRED_TIME_LIMIT if self.domain.inferred else None
        answered = answers(self.challenge, inputs, time_limit=limit)
        cases = [each for each in answered if isinstance(each, Case)]
        verdicts = iter(
            judge(self.challenge, self.source, cases, seeds=self._seeds(cases)) if cases else ()
        )
        return [each if isinstance(each, Refusal) else next(verdicts) for each in answered]

    def _seeds(self, cases: Sequence[Case]) -> Sequence[int]:
        """A small domain gets several seeds an input. In a large one the inputs take turns."""
        if self.domain.whole and len(self.domain.whole) < RUNS:
            return seeds_for(self.source, len(self.domain.whole))
        return [zlib.crc32(cases[0].input.key().encode()) % RUNS]

    def _note(self, outcome: Verdict | Refusal) -> None:
        if isinstance(outcome, Refusal):
            if not self.domain.inferred:
                raise GolfError(_generator_fault(self.domain, outcome))
            self.skipped += 1
            self._known.add(hash(outcome.input.key()))
            return
        self.tried += 1
        if outcome.passed:
            self._known.add(hash(outcome.case.input.key()))
        else:
            self.failure = outcome

    def _shrink(self, failure: Verdict, size: int, seed: int) -> None:
        """Replay the batch, answering from memory up to the failure, and let Hypothesis go on."""
        deadline = time.monotonic() + self.shrink_seconds
        failures = {failure.case.input.key(): failure}

        def probe(given: Input) -> None:
            key = given.key()
            if hash(key) in self._known:
                return
            if key not in failures:
                if time.monotonic() >= deadline:
                    raise _OutOfTime
                (outcome,) = self._try([given])
                if isinstance(outcome, Refusal) or outcome.passed:
                    self._known.add(hash(key))
                    return
                failures[key] = outcome
            # Hypothesis orders inputs by their draws; a reader wants the least to read.
            if self.failure and len(key) <= len(self.failure.case.input.key()):
                self.failure = failures[key]
            raise Found

        with suppress(_OutOfTime):
            self.domain.explore(probe, size, seed)


def _generator_fault(domain: Domain, refusal: Refusal) -> str:
    given = refusal.input
    example = (
        " with ".join(repr(part) for part in (given.stdin, [*given.args]) if part) or "nothing"
    )
    return (
        f"{shown(domain.origin)} is at fault: it gave {clipped(example, 200)}, which the reference"
        f" did not answer ({clipped(refusal.reason, 200)}); generate only valid inputs"
    )
