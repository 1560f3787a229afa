"""Before a search: are the reference and the entry right, and which screen suits them?"""

import time
from dataclasses import dataclass

from golfkit.case import Case
from golfkit.challenge import Challenge, Role
from golfkit.errors import GolfError
from golfkit.files import shown
from golfkit.judge import decide, judge
from golfkit.shorten.encoding import decoded, unpacked
from golfkit.shorten.screening.gathering import Gatherer
from golfkit.shorten.screening.pool import Pool
from golfkit.shorten.screening.screen import ColdScreen, recording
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


def examine(challenge: Challenge, role: Role, source: bytes, cases: list[Case]) -> Solution:
    path = shown(challenge.entry if role == "entry" else challenge.reference)
    if len(source) > LARGEST_PROGRAM:
        raise GolfError(f"{path} is over the {LARGEST_PROGRAM:,} bytes that can be shortened")
    started = time.monotonic()
    verdicts = judge(challenge, source, cases, role=role)
    seconds = (time.monotonic() - started) / len(cases)
    if failed := next((each.case for each in verdicts if not each.passed), None):
        if role == "reference":
            raise WrongReference(f"{path} fails {failed.name}; `golf check` shows how")
        return Solution(role, source, "", failed, seconds)
    try:
        text = decoded(source)
        printer.source(parse(unpacked(text)))
    except (SyntaxError, ValueError, RecursionError) as error:
        raise GolfError(f"{path} cannot be read as a tree ({error}); simplify it") from None
    return Solution(role, source, text, None, seconds)


def with_cases(
    warm: WarmScreen, supply: Supply, cases: list[Case], reference: Solution, start: Solution
) -> Gatherer:
    """A gatherer that has the cases: on the warm screen, if that treats them as the judge does."""
    challenge = warm.challenge
    warm.preload(reference.text + unpacked(start.text))
    entry = None if start is reference else start.text
    for screen in (warm, ColdScreen(challenge)):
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
