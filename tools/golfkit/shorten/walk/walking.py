"""Walkers that edit a program blindly, and may pass through wrong ones on the way to a shorter.

A text's cost is its error, from 0 to 1, plus a price for each byte over the target, which is one
less than the best size. A step that adds to the cost is taken with odds that fall with the rise.
"""

import random
from bisect import bisect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from golfkit.budget import Budget
from golfkit.shorten.evidence.oracle import Oracle
from golfkit.shorten.statistics import MoveCounts, Statistics
from golfkit.shorten.walk.edits import Editor
from golfkit.shorten.walk.layout import layout_of, spliced

WALKERS = 24  # their candidates go to the oracle together
PRICE_OF_A_BYTE = 0.25
COLDEST, HOTTEST = 0.1, 0.3  # a heat is the mean rise in cost that a step may bring
LIFE = 150  # candidates, on average, before a walker starts again from a right program
MOST_ERROR = 0.95
# The odds of trying a change again, where it crashed or was too wrong; and of any new change.
AFTER_A_CRASH, FROM_A_RIGHT_TEXT, FROM_A_WRONG_TEXT, LEAST_ODDS = 0.005, 0.1, 0.3, 0.02
TRUST_IN_A_PLACE = 5  # times the share of its changes that did not crash
LEARNING = 0.3  # the power of an edit's rate of success in its odds
MOST_DRAWS = 60  # for one candidate that is new
COST_OF_A_DRAW = 0.02  # in tries
MOST_REMEMBERED = 2_000_000
PRIOR_TRIES, PRIOR_PASSES = 200, 4  # so that a few results do not settle an edit's odds


@dataclass
class Walker:
    home: str  # the right program that it set out from
    text: str
    size: int
    heat: float
    life: float
    error: float = 0


class Proposal(NamedTuple):
    walker: Walker
    text: str
    size: int
    allowance: float  # the error that it may have, and be taken
    edit: str
    change: int  # stands for what it took out and put in, and what lay just around that
    place: str


@dataclass
class Walk:
    oracle: Oracle
    editor: Editor
    chance: random.Random
    statistics: Statistics
    size: Callable[[str], int]
    budget: Budget
    errors: dict[str, float] = field(default_factory=dict)  # so that no text is tried twice
    _fates: dict[int, float] = field(default_factory=dict)  # the error that each change brought
    _places: Statistics = field(default_factory=lambda: Statistics(MoveCounts))

    def steps(
        self,
        best_text: Callable[[], str],
        choose_home: Callable[[], str],
        on_right: Callable[[str, str, str], None],
    ) -> Iterator[None]:
        """A candidate for each walker at each step, until hardly any is new.

        `on_right` gets the walker's home, each new text that passes, and the last edit to it.
        """
        walkers, idle = [self._walker(choose_home()) for _ in range(WALKERS)], 0
        while idle < MOST_DRAWS and len(self.errors) < MOST_REMEMBERED:
            target, odds = self.size(best_text()) - 1, self._odds()
            walkers = [each if each.life > 0 else self._walker(choose_home()) for each in walkers]
            drawn = (self._draw(each, target, odds) for each in walkers)
            batch = {each.text: each for each in drawn if each}
            idle = 0 if len(batch) > WALKERS // 4 else idle + 1
            candidates = [(each.text, each.allowance) for each in batch.values()]
            errors = self.oracle.errors(candidates, self.budget)
            for step, error in zip(batch.values(), errors, strict=False):
                self._note(step, error, target)
                if not error:
                    on_right(step.walker.home, step.text, step.edit)
            yield

    def _note(self, step: Proposal, error: float, target: int) -> None:
        walker, tally, place = step.walker, self.statistics[step.edit], self._places[step.place]
        self.errors[step.text] = error
        if error > 1 or not walker.error:
            self._fates[step.change] = error
        tally.tries, place.tries = tally.tries + 1, place.tries + 1
        tally.passes += not error and step.size <= target + 1
        place.passes += error < 1
        if error <= step.allowance:
            walker.text, walker.size, walker.error = step.text, step.size, error

    def _walker(self, home: str) -> Walker:
        heat, life = self.chance.uniform(COLDEST, HOTTEST), LIFE * self.chance.expovariate(1)
        return Walker(home, home, self.size(home), heat, life)

    def _odds(self) -> list[float]:
        """Added up. An edit that often leads to a short right program is drawn more."""
        tallies = [self.statistics[name] for name in self.editor.edits]
        rates = [(each.passes + PRIOR_PASSES) / (each.tries + PRIOR_TRIES) for each in tallies]
        pairs = zip(self.editor.edits.values(), rates, strict=True)
        return [*accumulate(odds * rate**LEARNING for (_, odds), rate in pairs)]

    def _draw(self, walker: Walker, target: int, odds: list[float]) -> Proposal | None:
        """A step to a new text. Steps to known texts are taken on the way."""
        chance, names = self.chance, [*self.editor.edits]
        walker.life -= 1
        for _ in range(MOST_DRAWS):
            self.budget.spend(COST_OF_A_DRAW)
            name, old = names[bisect(odds, chance.random() * odds[-1])], walker.text
            splices = self.editor.edits[name][0](layout_of(old))
            if (text := spliced(old, splices)) == old or not text.strip():
                continue
            size = self.size(text)
            added = max(size, target) - max(walker.size, target)
            rise = walker.heat * chance.expovariate(1) - PRICE_OF_A_BYTE * added
            allowance = min(walker.error + rise, MOST_ERROR)
            if text in self.errors or allowance < 0:
                if self.errors.get(text, 1) <= allowance:
                    walker.text, walker.size, walker.error = text, size, self.errors[text]
                continue
            change = hash((*(old[max(a - 3, 0) : b + 2] + new for a, b, new in splices),))
            place = old[max(splices[0][0] - 2, 0) : splices[0][0] + 2]
            step = Proposal(walker, text, size, allowance, name, change, place)
            if chance.random() < self._promise(step):
                return step
        walker.life = 0
        return None

    def _promise(self, step: Proposal) -> float:
        """The odds of trying it, by how the same change did elsewhere, or others in its place."""
        if (fate := self._fates.get(step.change)) is None:
            place = self._places[step.place]
            return (place.passes + 1) / (place.tries + 1) * TRUST_IN_A_PLACE + LEAST_ODDS
        if fate > 1:
            return AFTER_A_CRASH
        again = FROM_A_WRONG_TEXT if step.walker.error else FROM_A_RIGHT_TEXT
        return 1 if fate <= step.allowance else again
