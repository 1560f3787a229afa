"""Before a search: are the reference and the entry right, and which sieve suits them?"""

import time
from dataclasses import dataclass

from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.errors import GolfError
from golfkit.execution import landlock
from golfkit.execution.inside.guard import ANYTHING
from golfkit.execution.run import Run
from golfkit.formats.case import Case
from golfkit.formats.files import shown
from golfkit.judging.judge import decide, judge
from golfkit.packing.encoding import decoded
from golfkit.packing.unpacking import LARGEST_PROGRAM, text_of, unpacked
from golfkit.shorten.budget import Budget
from golfkit.shorten.evidence.gathering import Gatherer
from golfkit.shorten.evidence.pool import Pool
from golfkit.shorten.evidence.reach import reaches_out
from golfkit.shorten.evidence.sieve import ColdSieve, Sieve
from golfkit.shorten.evidence.supply import Supply
from golfkit.shorten.evidence.warm import WarmSieve

TRIAL_SECONDS = 0.2


class WrongReference(Exception):
    """The reference fails a case, so nothing can be checked against it."""


@dataclass(frozen=True)
class Subject:
    """A solution, with what its cases showed."""

    solution: Solution
    text: str
    failed: Case | None
    seconds_a_case: float
    touches: frozenset[str] = frozenset()  # what it tried on the cases, beyond its streams
    was_read: bool = False  # whether the checker looked at its source

    @property
    def may_reach_out(self) -> bool:
        return bool(self.touches) or reaches_out(unpacked(self.text))


def examine(challenge: Challenge, solution: Solution, cases: list[Case]) -> Subject:
    source, role, path = solution.source, solution.role, shown(solution.path)
    if len(source) > LARGEST_PROGRAM:
        raise GolfError(f"{path} is over the {LARGEST_PROGRAM:,} bytes that can be shortened")
    started = time.monotonic()
    verdicts = judge(challenge, source, cases, role=role, leash=frozenset([ANYTHING]))
    seconds = (time.monotonic() - started) / len(cases)
    touches = frozenset().union(*(verdict.run.touches for verdict in verdicts))
    if not landlock.version() and any(each.startswith("call ") for each in touches):
        raise GolfError(f"{path} starts a process, so it cannot be shortened without Landlock")
    if failed := next((each.case for each in verdicts if not each.passed), None):
        if role == "reference":
            raise WrongReference(f"{path} fails {failed.name}; `golf check` shows how")
        return Subject(solution, "", failed, seconds)
    text_of(solution)  # refuses what the printer cannot take
    was_read = any(verdict.read_source for verdict in verdicts)
    return Subject(solution, decoded(source), None, seconds, touches, was_read)


def with_cases(
    warm: WarmSieve, supply: Supply, budget: Budget, reference: Subject, start: Subject
) -> Gatherer:
    """A gatherer that has the cases: on the warm sieve, if that treats them as the judge does."""
    challenge, cases = warm.challenge, supply.cases
    warm.preload(reference.text + unpacked(start.text))
    entry = None if start is reference else start.text
    cold = ColdSieve(challenge, reference.touches | start.touches)
    # In the warm interpreter, one run would find the files of another.
    needs_folder = cold.leash or any(case.input.files for case in cases)
    sieves: list[Sieve] = [cold] if needs_folder else [warm, cold]
    for sieve in sieves:
        gatherer = Gatherer(challenge, Pool(sieve, reference.text), supply, budget, entry)
        if gatherer.add_cases(time.monotonic() + TRIAL_SECONDS) and (
            sieve is not warm or _is_faithful(gatherer.pool, challenge, reference, start)
        ):
            return gatherer
    raise WrongReference(f"{shown(reference.solution.path)} does not pass its cases every time")


def _is_faithful(pool: Pool, challenge: Challenge, reference: Subject, start: Subject) -> bool:
    # An animation's frames take long to work out, so a few stand for the rest.
    for sample in pool.samples[: 2 if challenge.kind.uses_terminal else None]:
        run = Run(challenge.kind.output_from_stream(sample.output))
        if not decide(challenge, reference.solution.source, sample.case, run).passed:
            return False
    return pool.fault(start.text, TRIAL_SECONDS) is None
