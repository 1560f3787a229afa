"""A walk by blind edits, which may pass through wrong programs on the way to a shorter one.

Every text that it reaches joins one pool, with a cost: its error, from 0 to 1, and a price for
each byte over the target and each step taken through wrong texts. The cheaper a text is, the more
edits are drawn from it. Texts that behave alike share their edits, which keeps the pool varied.
"""

import heapq
import math
import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from golfkit.budget import Budget
from golfkit.shorten.evidence.oracle import Oracle
from golfkit.shorten.share import Share
from golfkit.shorten.statistics import Statistics
from golfkit.shorten.walk.edits import Editor
from golfkit.shorten.walk.layout import Layout, layout_of, spliced

BATCH, DRAWS_A_VISIT = 32, 20  # candidates that go to the oracle together; edits to one text
PRICE_OF_A_BYTE, PRICE_OF_A_STEP, PRICE_OF_A_WRONG_STEP = 0.2, 0.04, 0.2
HEAT = 0.1  # a text that costs so much more gets 1/e as many edits
ODDS_FOR_A_BYTE = 0.4  # of trying a text, for each byte over the target
RISE, MOST_ERROR = 0.1, 0.95  # a step may add some 3 times RISE to the error; less if it is long
NEAR_THE_LAST_EDIT = 0.5  # the share of edits to a text that are made there
MOST_VISITS, MOST_IDLE = 200, 20  # for one batch; and batches in a row with hardly anything new
COST_OF_A_DRAW = 0.02  # in tries
MOST_REMEMBERED = 2_000_000


@dataclass(eq=False)
class Spot:
    text: str
    home: str  # the right program that the way here set out from
    error: float = 0
    toll: float = 0  # for the steps since then
    place: int | None = None  # in the text, of the last edit
    cost: float = 0
    visits: int = 0

    def __lt__(self, other: "Spot") -> bool:
        return self.cost < other.cost


class Proposal(NamedTuple):
    text: str
    allowance: float  # the error that it may have, and join the pool
    parent: Spot
    edit: str
    place: int | None = None


@dataclass
class Walk:
    oracle: Oracle
    editor: Editor
    chance: random.Random
    statistics: Statistics
    size: Callable[[str], int]
    budget: Budget
    share: Share
    errors: dict[str, float] = field(default_factory=dict)  # so that no text is tried twice
    _pool: list[Spot] = field(default_factory=list)  # a heap
    _alike: Counter[tuple[float, int]] = field(default_factory=Counter)  # by error and size
    _odds: list[float] = field(default_factory=list)  # of each edit, added up
    _target: int = 0  # one less than the best size

    def steps(
        self,
        best_text: Callable[[], str],
        starts: Callable[[], Iterator[tuple[str, str]]],
        on_right: Callable[[str, str, str], None],
    ) -> Iterator[None]:
        """A batch of candidates at each step, until hardly any is new.

        `starts` gives texts from the rewrites, right or wrong, each after its right parent.
        `on_right` gets the home of each new text that passes, the text, and the last edit to it.
        """
        idle, aim = 0, ("", 0)
        while idle < MOST_IDLE and len(self.errors) < MOST_REMEMBERED:
            if aim != (aim := (best := best_text(), self.size(best))):
                self._aim_below(best)
            given = (Proposal(new, MOST_ERROR, Spot(old, old), "") for old, new in starts())
            batch = {e.text: e for e in given if e.text not in self.errors} or self._drawn()
            idle = 0 if len(batch) > BATCH // 8 else idle + 1
            candidates = [(each.text, each.allowance) for each in batch.values()]
            errors = self.oracle.errors(candidates, self.budget)
            for step, error in zip(batch.values(), errors, strict=False):
                self._note(step, error)
                if not error and step.edit:
                    on_right(step.parent.home, step.text, step.edit)
            yield

    def _aim_below(self, best: str) -> None:
        """What was near the old best is dearer now, and may yet be of use."""
        gain, self._target = self._target - (target := self.size(best) - 1), target
        self._odds = [*accumulate(self.editor.odds(best))]
        for spot in self._pool:
            spot.cost += gain * PRICE_OF_A_BYTE
        heapq.heappush(self._pool, Spot(best, best))

    def _note(self, step: Proposal, error: float) -> None:
        parent, size = step.parent, self.size(step.text)
        self.errors[step.text] = error
        self.statistics[step.edit].tries += 1
        if error <= step.allowance:
            toll = parent.toll + (PRICE_OF_A_WRONG_STEP if error else PRICE_OF_A_STEP)
            self._alike[kind := (error, size)] += 1
            cost = error + toll + PRICE_OF_A_BYTE * max(size - self._target - (not error), 0)
            cost += HEAT * math.log(self._alike[kind])
            heapq.heappush(self._pool, Spot(step.text, parent.home, error, toll, step.place, cost))

    def _drawn(self) -> dict[str, Proposal]:
        names, batch = [*self.editor.edits], dict[str, Proposal]()
        for _ in range(MOST_VISITS):
            spot = self._pool[0]
            spot.visits += 1
            spot.cost += HEAT * math.log(1 + 1 / spot.visits)
            heapq.heapreplace(self._pool, spot)
            self.budget.spend(COST_OF_A_DRAW * DRAWS_A_VISIT)
            near = (whole := layout_of(spot.text)).near(spot.place)
            for edit in self.chance.choices(names, cum_weights=self._odds, k=DRAWS_A_VISIT):
                layout = near if self.chance.random() < NEAR_THE_LAST_EDIT else whole
                if step := self._draw(spot, edit, layout):
                    batch[step.text] = step
            if len(batch) >= BATCH:
                break
        return batch

    def _draw(self, spot: Spot, edit: str, layout: Layout) -> Proposal | None:
        """A step to a new text, if this draw gives one that is worth a try."""
        chance, old = self.chance, spot.text
        splices = self.editor.edits[edit][0](layout)
        if (text := spliced(old, splices)) in self.errors or text == old or not text.strip():
            return None
        if old == spot.home and not self.share.holds(text):
            return None  # every core has the best text, and they part its neighbours among them
        if chance.random() > ODDS_FOR_A_BYTE ** (over := max(self.size(text) - self._target, 0)):
            return None
        allowance = min(spot.error + RISE * (1 - over + 2 * chance.expovariate(1)), MOST_ERROR)
        return Proposal(text, max(allowance, 0), spot, edit, splices[0][0])
