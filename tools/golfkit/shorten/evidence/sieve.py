"""A sieve discards wrong candidates cheaply: in a warm interpreter, or else in real processes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from socket import socket
from typing import Any, NamedTuple

from golfkit.budget import TRIES_A_SECOND, Budget
from golfkit.course.challenge import Challenge
from golfkit.execution.run import Outcome, Run
from golfkit.formats.case import Case, Input
from golfkit.judging.judge import GENERATED, decide, judge
from golfkit.judging.warm_runs import Features, Result, Warm, channel_to_warm
from golfkit.kinds.base import Kind

PASSED, BROKEN = -1, -2
SLOWDOWN = 8  # how much slower a candidate may be: golfed code is, by a steady factor
# Seconds on top of that. A counted search must not depend on a hiccup.
GRACE, GRACE_IF_COUNTED, GRACE_IF_COLD = 0.001, 0.02, 0.2
COST_OF_A_PROCESS = 25  # in tries


@dataclass(eq=False)
class Sample:
    """An input with the right output for it."""

    input: Input
    output: Any
    seconds: float  # sets the time that a candidate gets
    cost: float  # in tries; decides when it is worth running
    left: bytes | None = None  # how a function may leave its arguments, as in `Result`
    depth: int = 0  # the limit on recursion that the original needs, where that was measured
    is_large: bool = False  # whether it shows how a program's time or depth grows
    features: Features | None = None  # the ways that it took through the standard
    given: Case | None = None  # the case, if it came from the challenge's files

    def case(self, kind: Kind) -> Case:
        if self.given:
            return self.given
        return Case(GENERATED, self.input, kind.expected_from(kind.output_from_stream(self.output)))


class Grade(NamedTuple):
    fault: int  # PASSED, BROKEN, or the first sample that it got wrong
    error: float  # from 0 if right to 1 if nothing like it, and above for a crash


class Trial(NamedTuple):
    """What candidates meet."""

    order: Sequence[int]  # of samples
    panel: int = 1  # how many of the first make up the error
    slowdown: float = SLOWDOWN
    keeps_no_state: bool = False  # whether a function must leave its globals and defaults alone


Candidate = tuple[str, float]  # a text, and the error past which no more need be known of it


@contextmanager
def warm_sieve(challenge: Challenge, depends_on_source: bool) -> Iterator["WarmSieve"]:
    """A sieve whose processes and files all go with the block."""
    with channel_to_warm(challenge, challenge.settings.time_limit * SLOWDOWN) as channel:
        yield WarmSieve(challenge, channel, depends_on_source)


class WarmSieve(Warm):
    def __init__(self, challenge: Challenge, channel: socket, depends_on_source: bool) -> None:
        super().__init__(challenge, channel)
        self.samples: list[Sample] = []
        self._rulings: dict[int, bool] = {}
        # What is right for one quine is wrong for every other, so no output can be remembered.
        self.depends_on_source = depends_on_source

    def load(self, samples: Sequence[Sample]) -> None:
        self.samples += samples
        count = 0 if self.depends_on_source else 1
        rows = [
            (self._packed(each.input), [each.output] * count, each.seconds, each.left, each.depth)
            for each in samples
        ]
        self.restart()
        self._send(("load", rows))

    def scores(self, candidates: Sequence[Candidate], trial: Trial, budget: Budget) -> list[Grade]:
        """For the first, and as many more as the budget allows."""
        terms = trial._asdict() | {"grace": GRACE_IF_COUNTED if budget.is_counted else GRACE}
        order, found = [*trial.order], list[Grade]()
        del terms["order"]
        while len(found) < len(candidates) and not (found and budget.seconds_left() <= 0):
            rest = [*candidates[len(found) :]]
            self._send(("sift", rest, order, terms, budget.seconds_left()))
            while isinstance(reply := self._receive(), tuple):
                at, number, output = reply
                self._send((self._allows(rest[at][0], number, output), not self.depends_on_source))
            found += map(Grade, map(int, reply["scores"][::2]), reply["scores"][1::2])
        return found[: len(candidates)]

    def observe(self, text: str, parts: list[list[int]], order: list[int], limit: float) -> Any:
        """The scenes that inside/observer.py noted in a watched program, within so many seconds."""
        self._send(("observe", text, parts, order, limit))
        if not isinstance(scenes := self._receive(), list):
            return []  # the worker died
        self._receive()
        return scenes

    def _allows(self, text: str, number: int, output: Any) -> bool:
        key = hash((number, repr(output), self.depends_on_source and text))
        if key not in self._rulings:
            kind, source = self.challenge.kind, text.encode(errors="replace")
            run, case = Run(kind.output_from_stream(output)), self.samples[number].case(kind)
            self._rulings[key] = decide(self.challenge, source, case, run).passed
        return self._rulings[key]


class ColdSieve:
    """For programs that notice a warm interpreter, such as those that read their own file."""

    def __init__(self, challenge: Challenge, leash: frozenset[str]) -> None:
        self.challenge, self.leash = challenge, leash
        self.samples: list[Sample] = []

    def load(self, samples: Sequence[Sample]) -> None:
        self.samples += samples

    def restart(self) -> None:
        """Each run has a new process anyway."""

    def run(
        self, text: str, inputs: Sequence[Input], limit: float, budget: Budget, depth: int = 0
    ) -> list[Result]:
        seconds, results = limit / TRIES_A_SECOND + GRACE_IF_COLD, list[Result]()
        conditions = self.challenge.conditions("reference", seconds, self.leash)
        for given in inputs:
            (run,) = self.challenge.kind.run(text.encode(), [given], conditions)
            ending = "ended in error" if run.status else "answered"
            if run.fault:
                ending = "slow" if run.fault is Outcome.TIME_LIMIT else "failed"
            results.append(Result(ending, getattr(run.output, "stream", run.output), run.seconds))
            budget.spend(COST_OF_A_PROCESS)
            if budget.is_over():
                break
        return results

    def scores(self, candidates: Sequence[Candidate], trial: Trial, budget: Budget) -> list[Grade]:
        found = []
        for text, _ in candidates:
            faults = (each for each in trial.order if not self._passes(text, each, budget))
            fault = next(faults, PASSED)
            found.append(Grade(fault, float(fault != PASSED)))
            if budget.is_over():
                break
        return found

    def observe(self, text: str, parts: list[list[int]], order: list[int], limit: float) -> Any:
        return []

    def _passes(self, text: str, number: int, budget: Budget) -> bool:
        sample, challenge = self.samples[number], self.challenge
        source, limit = text.encode(errors="replace"), GRACE_IF_COLD + sample.seconds * SLOWDOWN
        budget.spend(COST_OF_A_PROCESS)
        cases = [sample.case(challenge.kind)]
        verdicts = judge(challenge, source, cases, seeds=[0], time_limit=limit, leash=self.leash)
        return verdicts[0].passed


Sieve = WarmSieve | ColdSieve
