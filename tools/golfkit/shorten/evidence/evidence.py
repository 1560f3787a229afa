"""The first stage of shortening: inputs, and what they can vouch for. It is the search's oracle."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.errors import GolfError
from golfkit.formats.case import Case
from golfkit.formats.files import shown
from golfkit.inputs.domain import cases_are_domain
from golfkit.judging.verdict import Verdict
from golfkit.packing.encoding import encoded
from golfkit.packing.unpacking import unpacked
from golfkit.shorten import tuning
from golfkit.shorten.budget import Budget
from golfkit.shorten.edits.proposer import Trust
from golfkit.shorten.evidence.exploring import Explorer
from golfkit.shorten.evidence.gathering import Gatherer
from golfkit.shorten.evidence.sieve import Sample
from golfkit.shorten.evidence.subjects import Subject, WrongReference, examine, with_cases
from golfkit.shorten.evidence.supply import Supply
from golfkit.shorten.evidence.vetting import Vetter
from golfkit.shorten.evidence.warm import WarmSieve, warm_sieve

GATHERING_SECONDS = 3


@dataclass(frozen=True)
class Review:
    """What the inputs covered, and what they held back."""

    trust: Trust
    inputs: int
    by_entry: bool  # whether the entry itself answered the new inputs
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
    cases = sorted(challenge.cases(), key=lambda case: len(case.input.key()))
    seconds = tuning.SHARE_FOR_CASES * budget.seconds
    entry = examine(challenge, given, cases, seconds) if given else None
    reference = _standard(challenge, entry, cases, seconds)
    start = entry if entry and not entry.failed else reference
    cases_only = reference.may_reach_out or start.may_reach_out
    supply = Supply(
        challenge, cases, encoded(unpacked(reference.text)), seed, cases_only=cases_only
    )
    with warm_sieve(challenge, reference.was_read) as warm:
        gatherer = with_cases(warm, supply, budget, reference, start)
        gatherer.draw_first()
        wrong = gatherer.refutation or (entry.failed if entry else None)
        yield Evidence(gatherer, reference if wrong else start, wrong, seed)


def _standard(
    challenge: Challenge, entry: Subject | None, cases: list[Case], seconds: float
) -> Subject:
    """What answers new inputs: the reference, or the entry where none is there or needed."""
    has_reference = challenge.path("reference").exists()
    if entry and not entry.failed and (cases_are_domain(challenge, cases) or not has_reference):
        return entry
    if entry and entry.failed and not has_reference:
        path = shown(entry.solution.path)
        raise WrongReference(f"{path} fails {entry.failed.case.name}; `golf check` shows how")
    if not has_reference:
        raise GolfError(
            f"{challenge.name} has nothing to shorten; write {shown(challenge.path('entry'))}"
        )
    return examine(challenge, challenge.solution("reference"), cases, seconds)


class Evidence:
    """`start` is the entry, unless there is none or it proved wrong."""

    def __init__(
        self, gatherer: Gatherer, start: Subject, wrong: Verdict | None, seed: int
    ) -> None:
        self.start, self._wrong_entry, self.cases = start, wrong, gatherer.supply.cases
        self._gatherer, self._pool, self._supply = gatherer, gatherer.pool, gatherer.supply
        self._budget = gatherer.budget
        self.is_on_credit = False  # guesses are tried, and the inputs for one are drawn afterwards
        self._pool.find_usual_answer()
        self._explorer = Explorer(gatherer, seed) if self._supply.inferred else None
        if self._explorer:
            self._explorer.add_large(self._budget.after(tuning.SHARE_FOR_LARGE, least=0.2))
        self._explore(1)
        self._vetter = Vetter(gatherer)
        self.vouches_for, self.sift = self._vetter.allows, self._pool.sift
        self.passes_refuters = self._pool.passes_refuters
        self.evaluate = cache(self._pool.evaluate)
        self.whole = len(self._supply.whole) if self._supply.whole else None

    @property
    def trust(self) -> Trust:
        return Trust.GUESS if self.is_on_credit else self.earned_trust

    @property
    def earned_trust(self) -> Trust:
        return self._vetter.trust

    @property
    def lacks_only_inputs(self) -> bool:
        """Whether more time alone would unlock guesses."""
        return self.earned_trust is Trust.IDIOM and not self._vetter.lacks_unusual

    @property
    def version(self) -> int:
        return self._pool.version

    @property
    def is_whole(self) -> bool:
        return self._vetter.exhaustive

    @property
    def seconds_for_cases(self) -> float:
        """What the start takes over them all, leaving aside the cost of processes."""
        return sum(sample.seconds for sample in self._pool.samples[: len(self.cases)])

    @property
    def seconds_to_draw(self) -> float:
        """For a full set of new inputs with their answers."""
        return self._gatherer.seconds_an_input * self._gatherer.wanted

    def observe(self, text: str, parts: list[list[int]]) -> list[Any]:
        share = tuning.SHARE_FOR_WATCHING_WHOLE if self.is_whole else tuning.SHARE_FOR_WATCHING
        return self._pool.observe(text, parts, share * self._budget.seconds)

    @contextmanager
    def spares(self, count: int) -> Iterator[list[Callable[[], None]]]:
        """For each copy of this process, a call that moves it to a sieve of its own."""
        pool = self._pool
        with ExitStack() as stack:
            warm = [pool.sieve] * count if isinstance(pool.sieve, WarmSieve) else []
            sieves = [
                stack.enter_context(warm_sieve(e.challenge, e.depends_on_source)) for e in warm
            ]
            yield [partial(pool.move_to, sieve) for sieve in sieves]

    def passes(self, text: str, seconds: float) -> bool:
        return self._pool.fault(text, seconds) is None

    @property
    def wrong_entry(self) -> Verdict | None:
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

    def promote(self, case: Case) -> None:
        """Have every version meet a case that the judge found a fault with."""
        for number, sample in enumerate(self._pool.samples[: len(self.cases)]):
            if sample.given is case:
                self._pool.promote(number)

    def refuters(self) -> list[Case]:
        return [sample.case for sample in self._pool.worth_saving()]

    def review(self, text: str) -> Review:
        pool, vetter = self._pool, self._vetter
        return Review(
            self.earned_trust,
            len(pool.samples),
            len(pool.samples) > len(self.cases)
            and not self._gatherer.challenge.path("reference").exists(),
            self.whole,
            self._gatherer.left_out,
            self._supply.cases_only,
            (len(pool.unusual), pool.usual.output) if vetter.lacks_unusual and pool.usual else None,
            vetter.untested(text) if self.trust else [],
            sorted(each for each in vetter.doubted if each in text),
        )
