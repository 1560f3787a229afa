"""Before a search: are the reference and the entry right, and which of them is the standard?"""

from dataclasses import dataclass
from functools import cached_property

from golfkit.budget import TRIES_A_SECOND, Budget
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.errors import GolfError
from golfkit.execution import landlock
from golfkit.execution.inside.guard import ANYTHING
from golfkit.formats.case import Case
from golfkit.formats.files import shown
from golfkit.judging.hash_seeds import seeds_for
from golfkit.judging.judge import judge
from golfkit.judging.verdict import Verdict
from golfkit.packing.encoding import decoded
from golfkit.packing.unpacking import LARGEST_PROGRAM, text_of, unpacked
from golfkit.shorten.evidence.reach import reaches_out

FEW_CASES, FIRST_CASES = 4, 2
SHARE_FOR_CASES, LEAST_FOR_CASES = 0.04, 1000  # of the budget, and in tries


class WrongReference(Exception):
    """The standard fails a case, so nothing can be checked against it."""


class WrongEntry(Exception):
    """Its one argument is the verdict."""


@dataclass(frozen=True)
class Subject:
    """A solution, with what its cases showed."""

    solution: Solution
    judged: int  # how many of the smallest cases it has passed
    seconds: float  # that the quickest of them took
    touches: frozenset[str]  # what it tried on them, beyond its streams
    was_read: bool  # whether the checker looked at its source
    ends_in_error: bool  # as an entry may

    @cached_property
    def text(self) -> str:
        return decoded(self.solution.source)

    @cached_property
    def inner(self) -> str:
        """The text, unpacked. A quine is right only as it stands."""
        return self.text if self.was_read else unpacked(self.text)

    @property
    def may_reach_out(self) -> bool:
        return bool(self.touches) or reaches_out(unpacked(self.text))


def allowance_for_cases(budget: Budget) -> float:
    return max(SHARE_FOR_CASES * budget.size, LEAST_FOR_CASES)


def examined(
    challenge: Challenge, entry: Solution | None, cases: list[Case], budget: Budget
) -> tuple[Subject, Subject]:
    """The standard, which answers new inputs, and the start. They may be one and the same."""
    has_reference = challenge.path("reference").exists()
    if not (entry or has_reference):
        path = shown(challenge.path("entry"))
        raise GolfError(f"{challenge.name} has nothing to shorten; write {path}")
    start = _judged(challenge, entry or challenge.solution("reference"), cases, budget)
    if not entry or not has_reference or challenge.cases_are_domain(cases):
        return start, start
    return _judged(challenge, challenge.solution("reference"), cases, budget), start


def require_right(
    challenge: Challenge, solution: Solution, cases: list[Case], seeds: range | None = None
) -> list[Verdict]:
    """The judge's verdicts, which are all passes."""
    source, role, leash = solution.source, solution.role, frozenset([ANYTHING])
    verdicts = judge(challenge, source, cases, role=role, leash=leash, seeds=seeds or range(1))
    path = shown(solution.path)
    touches = (touch for verdict in verdicts for touch in verdict.run.touches)
    if not landlock.version() and any(each.startswith("call ") for each in touches):
        raise GolfError(f"{path} starts a process, so it cannot be shortened without Landlock")
    for failed in (each for each in verdicts if not each.passed):
        if role == "entry" and challenge.path("reference").exists():
            raise WrongEntry(failed)
        raise WrongReference(f"{path} fails {failed.case.name}; `golf check` shows how")
    return verdicts


def _judged(challenge: Challenge, solution: Solution, cases: list[Case], budget: Budget) -> Subject:
    """On the smallest cases alone, if all would take too long. A result is judged on them all."""
    if len(solution.source) > LARGEST_PROGRAM:
        limit = f"{LARGEST_PROGRAM:,} bytes that can be shortened"
        raise GolfError(f"{shown(solution.path)} is over the {limit}")
    seeds, count = seeds_for(solution.source, len(cases)), len(cases)
    verdicts: list[Verdict] = []
    if count > FEW_CASES and not budget.is_counted:
        verdicts = require_right(challenge, solution, cases[:FIRST_CASES])
        each = TRIES_A_SECOND * max(verdict.seconds for verdict in verdicts) + 1e-3
        count = int(allowance_for_cases(budget) / each / len(seeds))
    if count > len(verdicts):
        verdicts = require_right(challenge, solution, cases[:count], seeds)
    text_of(solution)  # refuses what the printer cannot take
    return Subject(
        solution,
        judged=len(verdicts),
        seconds=min(verdict.seconds for verdict in verdicts),
        touches=frozenset().union(*(verdict.run.touches for verdict in verdicts)),
        was_read=any(verdict.read_source for verdict in verdicts),
        ends_in_error=any(verdict.run.status for verdict in verdicts),
    )
