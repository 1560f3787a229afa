"""A sieve discards wrong candidates cheaply. The plain one starts a process for each run."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from golfkit.course.challenge import Challenge
from golfkit.execution.run import Outcome
from golfkit.formats.case import Case, Input
from golfkit.judging.judge import GENERATED, judge
from golfkit.judging.warm import Result
from golfkit.kinds.base import Kind
from golfkit.shorten.tuning import SLOWDOWN

PASSED, BROKEN = -1, -2
NEVER = float("inf")


@dataclass(eq=False)
class Sample:
    """An input with the reference's output for it."""

    input: Input
    output: Any
    seconds: float
    kind: Kind
    given: Case | None = None  # the case, if it came from the challenge's files

    @cached_property
    def case(self) -> Case:
        if self.given:
            return self.given
        output = self.kind.output_from_stream(self.output)
        return Case(GENERATED, self.input, self.kind.expected_from(output))


class Sieve(Protocol):
    samples: list[Sample]

    def load(self, samples: Sequence[Sample]) -> None: ...

    def run(self, text: str, inputs: Sequence[Input], limit: float, until: float) -> list[Result]:
        """Run a program on the inputs, or on as many as the monotonic clock allows."""

    def faults(self, texts: Sequence[str], order: Sequence[int], until: float) -> list[int]:
        """For each text that there is time for: PASSED, BROKEN, or the sample that it fails."""

    def observe(
        self, text: str, parts: list[list[int]], order: Sequence[int], seconds: float
    ) -> list[Any]:
        """The notes of inside/observer.py on a watched program, or none."""


class ColdSieve:
    """For programs that notice a warm interpreter, such as those that read their own file."""

    def __init__(self, challenge: Challenge, leash: frozenset[str]) -> None:
        self.challenge, self.leash = challenge, leash
        self.samples: list[Sample] = []

    def load(self, samples: Sequence[Sample]) -> None:
        self.samples += samples

    def run(self, text: str, inputs: Sequence[Input], limit: float, until: float) -> list[Result]:
        results: list[Result] = []
        for given in inputs:
            conditions = self.challenge.conditions("reference", limit + 0.2, self.leash)
            (run,) = self.challenge.kind.run(text.encode(), [given], conditions)
            ending = "ended in error" if run.status else "answered"
            if run.fault:
                ending = "slow" if run.fault is Outcome.TIME_LIMIT else "failed"
            output = getattr(run.output, "stream", run.output)
            results.append(Result(ending, output, run.seconds, set()))
            if time.monotonic() > until:
                break
        return results

    def faults(self, texts: Sequence[str], order: Sequence[int], until: float) -> list[int]:
        found = []
        for text in texts:
            found.append(next((n for n in order if not self._passes(text, n)), PASSED))
            if time.monotonic() > until:
                break
        return found

    def observe(
        self, text: str, parts: list[list[int]], order: Sequence[int], seconds: float
    ) -> list[Any]:
        return []

    def _passes(self, text: str, number: int) -> bool:
        sample = self.samples[number]
        source, limit = text.encode(errors="replace"), 0.2 + sample.seconds * SLOWDOWN
        (verdict,) = judge(
            self.challenge, source, [sample.case], seeds=[0], time_limit=limit, leash=self.leash
        )
        return verdict.passed
