"""Hunting for an input on which an entry and its reference differ."""

import math
import random
import threading
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, count, takewhile, tee

from golfkit.course.challenge import Challenge
from golfkit.display.text import clipped
from golfkit.errors import GolfError
from golfkit.execution.parallel import parallel_map
from golfkit.formats.case import Case, Input
from golfkit.formats.files import shown
from golfkit.inputs.domain import Domain, Found
from golfkit.inputs.drawing import Order, drawer
from golfkit.inputs.recalled import Recalled
from golfkit.inputs.warm_reference import WarmReference
from golfkit.judging.hash_seeds import RUNS, seeds_for
from golfkit.judging.judge import judge
from golfkit.judging.verdict import Refusal, Verdict

# Hypothesis draws a batch while all cores judge the one before, so the first ones are small.
# Only a batch with a fault is replayed, to shrink it.
FIRST_BATCH, BATCH = 20, 200
CALLS_PER_PROCESS = 200
SHRINK_SECONDS = 8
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
    remembers: bool = False
    tried: int = 0
    skipped: int = 0
    failure: Verdict | None = None
    _known: set[int] = field(default_factory=set)
    _batches: dict[int, tuple[int, int]] = field(default_factory=dict)  # each input's size, seed
    _started: float = field(default_factory=time.monotonic)

    @cached_property
    def _source(self) -> Recalled:
        return Recalled(
            self.challenge, self.domain, self.remembers or self.domain.whole is not None
        )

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
            self._try_all([whole], on_progress)
            return
        size = min(len(whole), self.most or len(whole))
        self._try_all([random.Random(self.seed).sample(whole, size)], on_progress)
        if self.failure:
            on_progress()
            earlier = whole[: whole.index(self.failure.case.input)]
            second = Hunt(self.challenge, self.source, self.domain, self.seed, self.shrink_seconds)
            second._try_all([earlier], lambda: None)
            self.failure = second.failure or self.failure

    def _run_strategy(self, on_progress: Callable[[], None]) -> None:
        with drawer(self.domain, is_long=(self.most or math.inf) > BATCH) as order:
            self._try_all(self._new_inputs(order), on_progress)
        if self.failure:
            on_progress()
            self._shrink(self.failure, *self._batches[hash(self.failure.case.input.key())])

    def _new_inputs(self, order: Order) -> Iterator[list[Input]]:
        """Batch after batch, until a few in a row bring nothing new that the reference answers."""
        first, idle = self.seed * 1_000_003, 0
        plan, noted = tee((min(FIRST_BATCH << min(n, 9), BATCH), first + n) for n in count())
        for (size, seed), sample in zip(noted, self._source.samples(plan, order), strict=True):
            drawn = {hash(given.key()): given for given in sample}
            new = [key for key in drawn if key not in self._batches]
            self._batches |= dict.fromkeys(new, (size, seed))
            yield [drawn[key] for key in new]
            is_hopeless = not self.tried and self.skipped >= BATCH * MOST_IDLE_BATCHES
            idle = 0 if new else idle + 1
            is_enough = (
                self.most
                and len(self._batches) - self.skipped >= self.most
                and not self.domain.inferred
            )
            if idle == MOST_IDLE_BATCHES or is_hopeless or is_enough or self._over():
                return

    def _over(self) -> bool:
        late = self.seconds is not None and self.elapsed >= self.seconds
        return (late and self.tried + self.skipped > 0) or self.tried == self.most

    def _try_all(self, batches: Iterable[Sequence[Input]], on_progress: Callable[[], None]) -> None:
        size = CALLS_PER_PROCESS if self.challenge.kind.shares_process else 1
        chunks = (each[at : at + size] for each in batches for at in range(0, len(each), size))
        late = threading.Event()  # from then on, only what has been judged already is noted

        def screen(chunk: Sequence[Input]) -> list[Verdict | Refusal]:
            return [] if late.is_set() else self._screen(chunk, warm)

        with (
            WarmReference(self.challenge) as warm,
            parallel_map(screen, takewhile(lambda _: not late.is_set(), chunks), late) as results,
            suppress(CancelledError),
        ):
            for outcome in chain.from_iterable(results):
                self._note(outcome)
                if self.failure or self.tried == self.most:
                    return
                on_progress()
                if self._over():
                    late.set()

    def _screen(self, inputs: Sequence[Input], warm: WarmReference) -> list[Verdict | Refusal]:
        likely = self._source.likely_answers(inputs, warm)
        outcomes = self._judged(likely)
        is_in_doubt = any(isinstance(each, Verdict) and not each.passed for each in outcomes)
        if is_in_doubt and (real := self._source.answers(inputs)) != likely:
            warm.is_trusted = False
            return self._judged(real)
        return outcomes

    def _judged(self, answered: Sequence[Case | Refusal]) -> list[Verdict | Refusal]:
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
                (outcome,) = self._judged(self._source.answers([given]))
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
