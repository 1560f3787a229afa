"""One run of `golf shorten`: gather inputs, search, and have the judge check the best."""

import bisect
import time
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import Any

from golfkit.case import Case
from golfkit.challenge import Challenge
from golfkit.shorten.budget import Budget
from golfkit.shorten.caution import FEWEST_FOR_GUESSES, Caution
from golfkit.shorten.encoding import encoded, packed
from golfkit.shorten.preparation import Solution, examine, with_cases
from golfkit.shorten.proof import Failure, Proof, failure, prove
from golfkit.shorten.rewrite import Trust
from golfkit.shorten.screening.exploring import Explorer
from golfkit.shorten.screening.gathering import Gatherer
from golfkit.shorten.screening.pool import Pool
from golfkit.shorten.screening.screen import Sample
from golfkit.shorten.screening.supply import Supply
from golfkit.shorten.screening.warm import warm_screen
from golfkit.shorten.search import Search
from golfkit.shorten.starts import starting_states
from golfkit.shorten.state import State

# Inputs for the search, again at its half-way mark, and for the final check. Calls are cheap.
INPUTS = {"function": 8000, "program": 2000, "animation": 2000}
MOST_ROUNDS = 8
RARE_INPUTS, RARE_INPUTS_IF_LOPSIDED = 4000, 60_000
GATHERING_SECONDS = 3
AMPLE_SECONDS = 86_400


@dataclass
class Shortening:
    """What a run found. `source` is None unless the judge passed something shorter."""

    start: Solution
    wrong_entry: Case | None = None  # what refuted the entry
    source: bytes | None = None
    text: str = ""  # the result as it reads, before any packing
    steps: list[tuple[str, int]] = field(default_factory=list)  # each with the bytes that it saved
    proof: Proof | None = None
    screened: int = 0  # inputs that the result passed on the screen
    whole: int | None = None  # the size of a finite domain
    trust: Trust = Trust.KEEPS_MEANING
    reaches_out: bool = False
    untested: list[str] = field(default_factory=list)  # pieces of code that no input tests
    doubted: list[str] = field(default_factory=list)  # conditions that seldom decide
    scarce: tuple[int, Any] | None = None  # how few inputs gave another answer than this
    excused: int = 0
    candidates: int = 0
    refuters: list[Case] = field(default_factory=list)


class Shortener:
    gatherer: Gatherer
    pool: Pool

    def __init__(self, challenge: Challenge, entry: bytes | None, budget: Budget, seed: int):
        self.challenge, self.entry, self.budget, self.seed = challenge, entry, budget, seed
        self.cases = challenge.cases()
        self.function = challenge.settings.function if challenge.kind == "function" else None
        self.wanted = INPUTS[challenge.kind]
        self.search: Search | None = None
        self.explorer: Explorer | None = None
        self.leash: frozenset[str] = frozenset()

    def best_size(self) -> int | None:
        """For a progress bar; not yet judged."""
        return self.search.records.best().size if self.search else None

    def run(self, *, wants_refuters: bool = False) -> Shortening:
        challenge, cases = self.challenge, self.cases
        reference = examine(challenge, "reference", challenge.source("reference"), cases)
        entry = None if self.entry is None else examine(challenge, "entry", self.entry, cases)
        result = Shortening(entry if entry and not entry.failed else reference)
        result.wrong_entry = entry.failed if entry else None
        result.reaches_out = reference.may_reach_out or result.start.may_reach_out
        self.leash = result.start.touches
        supply = Supply(challenge, cases, self.seed, cases_only=result.reaches_out)
        with warm_screen(challenge) as warm:
            self.gatherer = with_cases(warm, supply, cases, reference, result.start)
            self.pool = self.gatherer.pool
            self.gatherer.should_stop = lambda: self.budget.interrupted
            self._gather(result, reference)
            search = self.search = self._started(result.start)
            self._search(search, result.start)
            self.gatherer.should_stop = lambda: self.budget.interrupted and self.budget.left() < 2
            self._conclude(search, result)
            if wants_refuters:
                result.refuters = [sample.case for sample in self.pool.worth_saving()]
            self._note_what_held_back(search, result)
        result.candidates, result.excused = search.moves.tried, self.gatherer.excused
        if self.gatherer.refuter is not None:
            result.wrong_entry = self.pool.samples[self.gatherer.refuter].case
        result.whole = len(supply.whole) if supply.whole else None
        return result

    def _note_what_held_back(self, search: Search, result: Shortening) -> None:
        caution, text = search.caution, result.text or search.records.best().text
        result.trust = caution.trust
        if caution.lacks_unusual and self.pool.usual:
            result.scarce = len(self.pool.unusual), self.pool.usual.output
        if caution.trust is not Trust.KEEPS_MEANING:
            result.untested = caution.untested(text)
            result.doubted = sorted(each for each in caution.doubted if each in text)

    def _gather(self, result: Shortening, reference: Solution) -> None:
        """Draw the search's inputs, and set aside an entry that gets one of them wrong."""
        gatherer, supply, budget = self.gatherer, self.gatherer.supply, self.budget
        gatherer.suspect = None if result.start is reference else result.start.text
        if supply.inferred and gatherer.suspect:
            supply.wide = False
            gatherer.grow(self.wanted // 4, budget.after(0.04))
            supply.wide = True
            if gatherer.refuter is None and not self.challenge.has_checker:
                gatherer.entry, gatherer.excuses = result.start.text, True
        share = 0.25 if supply.whole else 0.07 if supply.inferred else 0.12
        gatherer.grow(len(supply.whole or ()) or self.wanted, budget.after(share))
        self.pool.find_usual_answer()
        if supply.inferred:
            self.explorer = Explorer(gatherer, self.seed)
            self.explorer.add_large(max(budget.after(0.03), time.monotonic() + 0.2))
            self._explore(0.16)
        if gatherer.refuter is not None:
            result.start, result.wrong_entry = reference, self.pool.samples[gatherer.refuter].case
            gatherer.entry, gatherer.suspect, gatherer.excuses = None, None, False

    def _explore(self, share: float) -> None:
        """Where most inputs have one answer, few say anything, so many more are needed."""
        if self.explorer and self.pool.usual:
            self.explorer.add_rare(RARE_INPUTS_IF_LOPSIDED, self.budget.after(share))
        elif self.explorer:
            self.explorer.add_rare(RARE_INPUTS, self.budget.after(share / 4))

    def _started(self, start: Solution) -> Search:
        root = State(start.text, start.role, size=len(start.source), vetted=True)
        search = Search(root, self.pool, Caution(self.gatherer), self.function, self.seed)
        search.records.check_seconds = self.budget.seconds * 0.02
        for state in starting_states(root, self.function, search.caution.trust):
            search.offer_start(state)
        search.settle()
        return search

    def _search(self, search: Search, start: Solution) -> None:
        """Search in two legs. Between them, more inputs and the judge catch faults in good time."""
        budget = self.budget
        end = budget.end - self._time_for_final_check(start)
        half_way = (time.monotonic() + end) / 2
        search.run(lambda: budget.interrupted or time.monotonic() > half_way)
        if budget.interrupted or time.monotonic() > end:
            return
        if not search.caution.exhaustive:
            self._gather_more(search, end)
        search.records.recheck(start=len(self.cases))
        best, some = (
            search.records.best(),
            sorted(self.pool.samples[: len(self.cases)], key=_seconds)[:4],
        )
        cases = [sample.case for sample in some]
        if best.parent and (
            found := failure(self.challenge, encoded(best.text), cases, 1, self.leash)
        ):
            self._blame(search, best, found)
        search.run(lambda: budget.interrupted or time.monotonic() > end)

    def _gather_more(self, search: Search, end: float) -> None:
        """Too few inputs rule guesses out, so it is then worth most of the time to get enough."""
        caution, last = search.caution, end - (end - time.monotonic()) / 3
        trust = caution.trust
        self.gatherer.grow(self.wanted, self.budget.after(0.05))
        self._explore(0.08)
        caution.review()
        if caution.trust > trust:
            search.moves.forget_shortcuts()
        while self._needs_inputs(caution) and not _is_past(last):
            self.gatherer.grow(self.wanted, min(last, time.monotonic() + GATHERING_SECONDS))
            caution.review()
            search.moves.forget_shortcuts()

    def _needs_inputs(self, caution: Caution) -> bool:
        is_short = self.gatherer.drawn < FEWEST_FOR_GUESSES and caution.trust is Trust.IDIOM
        return is_short and not self.budget.interrupted

    def _time_for_final_check(self, start: Solution) -> float:
        supply, seconds = self.gatherer.supply, self.budget.seconds
        for_cases = 0.2 + start.seconds_a_case * (2 * len(self.cases) + 4)
        if self.function:
            return min(for_cases + min(0.17 * seconds, 8), 0.5 * seconds)
        drawn = 2 * self.wanted if supply.domain else 0
        inputs = len(supply.whole) if supply.whole else drawn
        needed = for_cases + (inputs + 12) * start.seconds_a_case * 1.3
        return min(needed, seconds * (0.55 if supply.whole else 0.4))

    def _conclude(self, search: Search, result: Shortening) -> None:
        """Check the best on inputs that played no part in finding it; if it fails, the next."""
        for turn in range(MOST_ROUNDS):
            if turn in (MOST_ROUNDS // 2, MOST_ROUNDS - 1):
                search.records.retreat(
                    Trust.KEEPS_MEANING if turn == MOST_ROUNDS - 1 else Trust.IDIOM
                )
            elif turn:
                search.run(partial(_is_past, self.budget.after(0.03)))
            best = search.records.best()
            forms = sorted([encoded(best.text), packed(best.text)], key=len)
            forms = [form for form in forms if len(form) < len(result.start.source)]
            if not forms:
                return
            generated = self._fresh_samples()
            still_best = search.records.recheck(start=len(self.cases))
            if still_best and self._judged(search, forms, generated, result):
                return

    def _deadline(self) -> float:
        """When the final check must end. Only Ctrl-C keeps it from covering a finite domain."""
        if self.gatherer.supply.whole and not self.budget.interrupted:
            return time.monotonic() + AMPLE_SECONDS
        return self.budget.end

    def _fresh_samples(self) -> list[Sample]:
        """The refuters, then new inputs; or all of a finite domain."""
        pool, whole, first = self.pool, self.gatherer.supply.whole, len(self.pool.samples)
        share = 0.5 if self.function else 0.3
        until = time.monotonic() + max((self._deadline() - time.monotonic()) * share, 0.25)
        self.gatherer.grow(len(whole or ()) or self.wanted, until)
        order = [
            *pool.refuters,
            *pool.large,
            *range(first, len(pool.samples)),
            *range(len(self.cases), first),
        ]
        samples = [pool.samples[number] for number in dict.fromkeys(order)]
        return samples if whole else samples[: len(pool.refuters) + self.wanted]

    def _judged(
        self, search: Search, forms: list[bytes], generated: list[Sample], result: Shortening
    ) -> bool:
        best = search.records.best()
        for form in forms:
            outcome = prove(self.challenge, form, self.cases, generated, self._deadline, self.leash)
            if isinstance(outcome, Proof):
                result.source, result.text, result.proof = form, best.text, outcome
                result.screened = len(self.pool.samples)
                result.steps = _steps(best, len(form))
                return True
            if form == encoded(best.text):
                self._blame(search, best, outcome)
                return False
        search.records.refute(best)
        return False

    def _blame(self, search: Search, state: State, found: Failure) -> None:
        """The screen missed this fault, so find the step that brought it in and rule that out."""

        def fails(each: State) -> bool:
            source = encoded(each.text)
            return bool(failure(self.challenge, source, [found.case], found.hash_seed, self.leash))

        steps = state.lineage()[1:] or [state]
        search.records.refute(steps[bisect.bisect_left(steps, True, hi=len(steps) - 1, key=fails)])


def _steps(state: State, final_size: int) -> list[tuple[str, int]]:
    """Each run of steps of one kind, with the bytes that it saved."""
    steps: list[tuple[str, int]] = []
    for before, after in pairwise(state.lineage()):
        saved = before.size - after.size
        if steps and steps[-1][0] == after.step:
            saved += steps.pop()[1]
        steps.append((after.step, saved))
    if final_size != state.size:
        steps.append(("pack with zlib", state.size - final_size))
    return steps


def _seconds(sample: Sample) -> float:
    return sample.seconds


def _is_past(moment: float) -> bool:
    return time.monotonic() > moment
