"""The first stage of shortening: inputs, and what they can vouch for. It is the search's oracle."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.formats.case import Case
from golfkit.shorten import tuning
from golfkit.shorten.budget import Budget
from golfkit.shorten.edits.proposer import Trust
from golfkit.shorten.evidence.exploring import Explorer
from golfkit.shorten.evidence.gathering import Gatherer
from golfkit.shorten.evidence.sieve import Sample
from golfkit.shorten.evidence.subjects import Subject, examine, with_cases
from golfkit.shorten.evidence.supply import Supply
from golfkit.shorten.evidence.vetting import Vetter
from golfkit.shorten.evidence.warm import warm_sieve

GATHERING_SECONDS = 3


@dataclass(frozen=True)
class Review:
    """What the inputs covered, and what they held back."""

    trust: Trust
    inputs: int
    whole: int | None  # the size of a finite domain
    left_out: int  # far-fetched inputs on which the entry itself differs from the reference
    reaches_out: bool
    scarce: tuple[int, Any] | None  # how few inputs gave another answer than this usual one
    untested: list[str]  # pieces of code that no input tests
    doubted: list[str]  # conditions whose effect others hide


@contextmanager
def gather(
    challenge: Challenge, given: Solution | None, budget: Budget, seed: int
) -> Iterator["Evidence"]:
    cases = challenge.cases()
    reference = examine(challenge, challenge.solution("reference"), cases)
    entry = examine(challenge, given, cases) if given else None
    start = entry if entry and not entry.failed else reference
    cases_only = reference.may_reach_out or start.may_reach_out
    supply = Supply(challenge, cases, seed, cases_only=cases_only)
    with warm_sieve(challenge, reference.was_read) as warm:
        gatherer = with_cases(warm, supply, budget, reference, start)
        gatherer.draw_first()
        wrong = gatherer.refutation or (entry.failed if entry else None)
        yield Evidence(gatherer, reference if wrong else start, wrong, seed)


class Evidence:
    """`start` is the entry, unless there is none or it proved wrong."""

    def __init__(self, gatherer: Gatherer, start: Subject, wrong: Case | None, seed: int) -> None:
        self.start, self._wrong_entry, self.cases = start, wrong, gatherer.supply.cases
        self._gatherer, self._pool, self._supply = gatherer, gatherer.pool, gatherer.supply
        self._budget = gatherer.budget
        self._pool.find_usual_answer()
        self._explorer = Explorer(gatherer, seed) if self._supply.inferred else None
        if self._explorer:
            self._explorer.add_large(self._budget.after(tuning.SHARE_FOR_LARGE, least=0.2))
        self._explore(1)
        self._vetter = Vetter(gatherer)
        self.vouches_for, self.sift = self._vetter.allows, self._pool.sift
        self.passes_refuters = self._pool.passes_refuters
        self.whole = len(self._supply.whole) if self._supply.whole else None

    @property
    def trust(self) -> Trust:
        return self._vetter.trust

    @property
    def version(self) -> int:
        return self._pool.version

    def passes(self, text: str, seconds: float) -> bool:
        return self._pool.fault(text, seconds) is None

    @property
    def wrong_entry(self) -> Case | None:
        return self._wrong_entry or self._gatherer.refutation

    def final_inputs_wanted(self) -> int:
        return self.whole or (2 * self._gatherer.wanted if self._supply.domain else 0)

    def add_more(self, last: float) -> None:
        """Too few inputs rule guesses out, so it is then worth going on until `last`."""
        gatherer, budget = self._gatherer, self._budget
        if not self._vetter.exhaustive:
            gatherer.draw(budget.after(tuning.SHARE_FOR_MORE_INPUTS))
            self._explore(0.5)
            while gatherer.lacks_inputs and not budget.is_past(last):
                gatherer.draw(min(last, time.monotonic() + GATHERING_SECONDS))
            self._vetter.take_stock()

    def _explore(self, part: float) -> None:
        count, share = tuning.RARE_INPUTS, tuning.SHARE_FOR_RARE
        if self._pool.usual:
            count, share = tuning.RARE_INPUTS_IF_LOPSIDED, tuning.SHARE_FOR_RARE_IF_LOPSIDED
        if self._explorer:
            self._explorer.add_rare(count, self._budget.after(part * share))

    def quickest_cases(self, count: int) -> list[Case]:
        samples = sorted(self._pool.samples[: len(self.cases)], key=lambda each: each.seconds)
        return [sample.case for sample in samples[:count]]

    def final_inputs(self, until: float) -> Sequence[Sample]:
        """The refuters, then inputs that played no part in the search; or a whole domain."""
        pool, first = self._pool, len(self._pool.samples)
        self._gatherer.draw(until)
        new, old = range(first, len(pool.samples)), range(len(self.cases), first)
        order = [*dict.fromkeys([*pool.refuters, *pool.large, *new, *old])]
        most = None if self.whole else len(pool.refuters) + self._gatherer.wanted
        return [pool.samples[number] for number in order[:most]]

    def refuters(self) -> list[Case]:
        return [sample.case for sample in self._pool.worth_saving()]

    def review(self, text: str) -> Review:
        pool, vetter = self._pool, self._vetter
        return Review(
            self.trust,
            len(pool.samples),
            self.whole,
            self._gatherer.left_out,
            self._supply.cases_only,
            (len(pool.unusual), pool.usual.output) if vetter.lacks_unusual and pool.usual else None,
            vetter.untested(text) if self.trust else [],
            sorted(each for each in vetter.doubted if each in text),
        )
