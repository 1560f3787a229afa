"""Before a search: are the reference and the entry right, and which screen suits them?"""

import time
from dataclasses import dataclass

from golfkit.case import Case
from golfkit.challenge import Challenge, Role
from golfkit.errors import GolfError
from golfkit.files import shown
from golfkit.inside.guard import ANYTHING
from golfkit.judge import decide, judge
from golfkit.process import landlock
from golfkit.shorten.encoding import decoded, unpacked
from golfkit.shorten.reach import reaches_out
from golfkit.shorten.screening.gathering import Gatherer
from golfkit.shorten.screening.pool import Pool
from golfkit.shorten.screening.screen import ColdScreen, Screen, recording
from golfkit.shorten.screening.supply import Supply
from golfkit.shorten.screening.warm import WarmScreen
from golfkit.shorten.syntax import printer
from golfkit.shorten.syntax.tree import parse
from golfkit.verdict import Run

LARGEST_PROGRAM = 100_000
TRIAL_SECONDS = 0.2


class WrongReference(Exception):
    """The reference fails a case, so nothing can be checked against it."""


@dataclass(frozen=True)
class Solution:
    role: Role
    source: bytes
    text: str
    failed: Case | None
    seconds_a_case: float
    touches: frozenset[str] = frozenset()  # what it tried on the cases, beyond its streams

    @property
    def may_reach_out(self) -> bool:
        return bool(self.touches) or reaches_out(unpacked(self.text))


def examine(challenge: Challenge, role: Role, source: bytes, cases: list[Case]) -> Solution:
    path = shown(challenge.entry if role == "entry" else challenge.reference)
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
        return Solution(role, source, "", failed, seconds)
    try:
        text = decoded(source)
        printer.source(parse(unpacked(text)))
    except (SyntaxError, ValueError, RecursionError) as error:
        raise GolfError(f"{path} cannot be read as a tree ({error}); simplify it") from None
    return Solution(role, source, text, None, seconds, touches)


def with_cases(
    warm: WarmScreen, supply: Supply, cases: list[Case], reference: Solution, start: Solution
) -> Gatherer:
    """A gatherer that has the cases: on the warm screen, if that treats them as the judge does."""
    challenge = warm.challenge
    warm.preload(reference.text + unpacked(start.text))
    entry = None if start is reference else start.text
    cold = ColdScreen(challenge, reference.touches | start.touches)
    # In the warm interpreter, one run would find the files of another.
    needs_folder = cold.leash or any(case.input.files for case in cases)
    screens: list[Screen] = [cold] if needs_folder else [warm, cold]
    for screen in screens:
        gatherer = Gatherer(challenge, Pool(screen, reference.text), supply, reference.text)
        gatherer.entry = entry
        if gatherer.add_cases(cases, time.monotonic() + TRIAL_SECONDS) and (
            screen is not warm or _is_faithful(gatherer.pool, challenge, reference, start)
        ):
            return gatherer
    raise WrongReference(f"{shown(challenge.reference)} does not pass its cases every time")


def _is_faithful(pool: Pool, challenge: Challenge, reference: Solution, start: Solution) -> bool:
    # An animation's frames take long to work out, so a few stand for the rest.
    for sample in pool.samples[: 2 if challenge.kind == "animation" else None]:
        run = Run(recording(sample.output) if sample.is_animation else sample.output)
        if not decide(challenge, reference.source, sample.case, run).passed:
            return False
    return pool.fault(start.text, TRIAL_SECONDS) is None
