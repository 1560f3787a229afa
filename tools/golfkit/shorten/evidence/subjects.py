"""Before a search: are the reference and the entry right, and which sieve suits them?"""

import math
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
from golfkit.judging.hash_seeds import seeds_for
from golfkit.judging.judge import decide, judge
from golfkit.judging.verdict import Verdict
from golfkit.packing.encoding import decoded
from golfkit.packing.unpacking import LARGEST_PROGRAM, text_of, unpacked
from golfkit.shorten.budget import Budget
from golfkit.shorten.evidence.gathering import Gatherer
from golfkit.shorten.evidence.pool import Pool
from golfkit.shorten.evidence.reach import reaches_out
from golfkit.shorten.evidence.sieve import ColdSieve, Sieve
from golfkit.shorten.evidence.supply import Supply
from golfkit.shorten.evidence.warm import WarmSieve
from golfkit.shorten.tuning import SHARE_FOR_CASES

TRIAL_SECONDS = 0.2
FEW_CASES, LEAST_SECONDS = 4, 0.4


class WrongReference(Exception):
    """The standard fails a case, so nothing can be checked against it."""


@dataclass(frozen=True)
class Subject:
    """A solution, with what its cases showed."""

    solution: Solution
    text: str
    failed: Verdict | None
    seconds_a_case: float
    touches: frozenset[str] = frozenset()  # what it tried on the cases, beyond its streams
    was_read: bool = False  # whether the checker looked at its source
    ends_in_error: bool = False  # as an entry may

    @property
    def may_reach_out(self) -> bool:
        return bool(self.touches) or reaches_out(unpacked(self.text))


def examine(
    challenge: Challenge, solution: Solution, cases: list[Case], seconds: float = math.inf
) -> Subject:
    """On the first cases alone, if all would take too long. A result is judged on them all."""
    source, role, path = solution.source, solution.role, shown(solution.path)
    if len(source) > LARGEST_PROGRAM:
        raise GolfError(f"{path} is over the {LARGEST_PROGRAM:,} bytes that can be shortened")
    verdicts, seconds = _first_verdicts(challenge, solution, cases, seconds)
    touches = frozenset().union(*(verdict.run.touches for verdict in verdicts))
    if not landlock.version() and any(each.startswith("call ") for each in touches):
        raise GolfError(f"{path} starts a process, so it cannot be shortened without Landlock")
    if failed := next((each for each in verdicts if not each.passed), None):
        if role == "reference":
            raise WrongReference(f"{path} fails {failed.case.name}; `golf check` shows how")
        return Subject(solution, "", failed, seconds)
    text_of(solution)  # refuses what the printer cannot take
    was_read = any(verdict.read_source for verdict in verdicts)
    ends_in_error = any(verdict.run.status for verdict in verdicts)
    return Subject(solution, decoded(source), None, seconds, touches, was_read, ends_in_error)


def _first_verdicts(
    challenge: Challenge, solution: Solution, cases: list[Case], seconds: float
) -> tuple[list[Verdict], float]:
    """With the seconds that a case takes."""
    source, role, leash = solution.source, solution.role, frozenset([ANYTHING])
    seeds, count, until = seeds_for(source, len(cases)), len(cases), time.monotonic() + seconds
    if count > FEW_CASES and seconds < math.inf:
        first = judge(challenge, source, cases[:2], role=role, leash=leash, seeds=[0])
        each = max(verdict.run.seconds for verdict in first) + 1e-6
        count = int(max(until - time.monotonic(), LEAST_SECONDS) / each / len(seeds))
        if count <= len(first):
            return first, each
    started = time.monotonic()
    verdicts = judge(challenge, source, cases[:count], role=role, leash=leash, seeds=seeds)
    return verdicts, (time.monotonic() - started) / len(verdicts)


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
        gatherer = Gatherer(challenge, Pool(sieve, unpacked(reference.text)), supply, budget, entry)
        gatherer.standard_may_fail = reference.ends_in_error
        until = budget.after(SHARE_FOR_CASES, least=LEAST_SECONDS)
        if gatherer.add_cases(until) and (
            sieve is not warm or _is_faithful(gatherer.pool, challenge, reference, start)
        ):
            return gatherer
    raise WrongReference(f"{shown(reference.solution.path)} does not pass its cases every time")


def _is_faithful(pool: Pool, challenge: Challenge, reference: Subject, start: Subject) -> bool:
    # An animation's frames take long to work out, so a few stand for the rest.
    for sample in pool.samples[: 2 if challenge.kind.uses_terminal else None]:
        run = Run(challenge.kind.output_from_stream(sample.output))
        is_guessed = sample.output is sample.case.expected
        if not (
            is_guessed or decide(challenge, reference.solution.source, sample.case, run).passed
        ):
            return False
    was_just_run = start.text == pool.reference and len(pool.samples) == 1
    return was_just_run or pool.fault(start.text, TRIAL_SECONDS) is None
