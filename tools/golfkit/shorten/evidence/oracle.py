"""All that a search may ask about inputs."""

import marshal
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from golfkit.budget import TRIES_A_SECOND, Budget
from golfkit.shorten.evidence.gathering import Gatherer
from golfkit.shorten.evidence.sieve import PASSED, SLOWDOWN, Candidate
from golfkit.shorten.evidence.trust import Trust
from golfkit.shorten.evidence.vouching import Vouching
from golfkit.shorten.evidence.watching import Sighting, sightings
from golfkit.syntax.tree import Site

SLOWDOWN_IF_BLIND = 2  # blind edits often run away, and must be stopped sooner
COST_OF_WATCHING, COST_OF_A_VALUE, COST_OF_VOUCHING = 100, 10, 2  # in tries
WATCHED_INPUTS = 40
NOTABLE_GROWTH = 1.5  # of the pool, before what it can vouch for is worked out again


class Oracle:
    def __init__(self, gatherer: Gatherer, budget: Budget, *, gives_credit: bool) -> None:
        """With credit, guesses are tried while the inputs for them are still being gathered."""
        self._gatherer, self._pool, self._budget = gatherer, gatherer.pool, budget
        self._gives_credit = gives_credit
        self.doubted: set[str] = set()
        self.vouching = Vouching(gatherer, self.doubted)
        self.tried = 0
        self.function = self._pool.sieve.challenge.kind.function  # that a solution must define
        self.evaluate = cache(self._evaluate)

    @property
    def trust(self) -> Trust:
        """The boldest changes that are worth trying."""
        lacks_only_inputs = self.vouching.trust is Trust.IDIOM and not self.vouching.lacks_unusual
        return Trust.GUESS if self._gives_credit and lacks_only_inputs else self.vouching.trust

    @property
    def version(self) -> int:
        """Grows when a text that passed might no longer."""
        return self._pool.version

    def take_stock(self, *, always: bool = False) -> None:
        """To be called when inputs have been added."""
        old, count = self.vouching, len(self._pool.samples)
        is_growing = count > old.inputs * (NOTABLE_GROWTH if old.trust is Trust.GUESS else 1)
        if always or is_growing or (count > old.inputs and self._gatherer.is_exhaustive):
            self.vouching = Vouching(self._gatherer, self.doubted)

    def sift(self, texts: Sequence[str], budget: Budget) -> list[bool]:
        """Whether each text passes a few quick inputs, for as many as the budget allows."""
        scores = self._pool.score([(text, 0) for text in texts], SLOWDOWN, budget)
        self.tried += len(scores)
        return [each.fault == PASSED for each in scores]

    def errors(self, candidates: Sequence[Candidate], budget: Budget) -> list[float]:
        """Likewise, how wrong each is: 0 if it passes, up to 1, and more if it crashes."""
        scores = self._pool.score(candidates, SLOWDOWN_IF_BLIND, budget)
        self.tried += len(scores)
        return [each.error for each in scores]

    def passes_refuters(self, text: str, version: int) -> bool:
        """Whether a text that was sifted at this version passes the inputs that refuted others."""
        return self._pool.passes_refuters(text, version)

    def passes(self, text: str, budget: Budget) -> bool:
        """Whether the text passes all the inputs that the budget reaches."""
        return self._pool.fault(text, budget) is None

    def vouches_for(self, before: str, after: str, trust: Trust) -> bool:
        """Whether the inputs test what this step changes."""
        self._budget.spend(COST_OF_VOUCHING * bool(trust))
        return self.vouching.allows(before, after, trust)

    def watch(self, root: Site) -> list[Sighting]:
        """What the pieces of a program hold on some of the inputs."""
        pool = self._pool
        order = [*dict.fromkeys([*pool.telling(), *range(min(len(pool.samples), WATCHED_INPUTS))])]
        return sightings(root, partial(self._observe, order=order, cost=COST_OF_WATCHING))

    def _evaluate(self, expression: str) -> Any:
        """In the sieve, as it may never end. The program is one watch, with nothing in scope."""
        text = f"__seen__(0,0,({expression}),{{}})"
        watched = self._observe(text, [[]], self._pool.quick[:1], COST_OF_A_VALUE)
        found = [scene[0] for scenes in watched for scene in scenes if 0 in scene]
        return marshal.loads(found[0]) if found else None

    def _observe(self, text: str, parts: list[list[int]], order: list[int], cost: float) -> Any:
        """The observer stops by a count of its own; the time is for a program that runs away."""
        self._budget.spend(cost)
        seconds = cost / TRIES_A_SECOND * (20 if self._budget.is_counted else 4)
        return self._pool.sieve.observe(text, parts, order, seconds)
