"""Filling the pool, a batch at a time: from a finite domain, a generator, or inference."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from golfkit.budget import Budget
from golfkit.formats.case import Input
from golfkit.inputs.domain import Domain
from golfkit.inputs.inferred import Inferred
from golfkit.inputs.leaves import LONGEST_MODEL
from golfkit.shorten.evidence.answering import Answerer
from golfkit.shorten.evidence.growing import LARGE_COST, large_inputs
from golfkit.shorten.evidence.recursion import frames_a_level
from golfkit.shorten.evidence.sieve import Sample
from golfkit.shorten.share import Share

FEWEST_FOR_GUESSES = 300  # with fewer inputs, a fault on one in a hundred often gets through
BATCH = 500  # inputs
SHARE_FOR_A_BATCH, LEAST_FOR_A_BATCH = 0.03, 100  # of the budget, and in tries
COST_OF_A_DRAW = 0.15  # and as much again from a generator
NEAR_MISSES_OF_ONE = 12
SLOW_RETRIED = 4
MOST_IDLE_BATCHES = 3
MOST_BYTES = 100 * 2**20


class _Enough(BaseException):
    """Ends a run of Hypothesis, which would take an ordinary error for a failure to shrink."""


class Gatherer:
    def __init__(
        self, answerer: Answerer, domain: Domain | None, start: str, budget: Budget
    ) -> None:
        self.answerer, self.pool, self.domain = answerer, answerer.pool, domain
        self._budget, self._is_recursive = budget, bool(frames_a_level(start))
        self._whole = (domain and domain.whole) or []
        self._repeats = self._bytes = 0
        self.news: list[Sample] = []  # those that the other cores have not heard of
        costs = sorted(each.cost for each in self.pool.samples)
        # It takes many inputs, so those that are far slower than the cases mostly wait.
        self._limit = min(answerer.longest, 2.5 + 3 * costs[len(costs) // 3])
        if domain and domain.inferred:
            answerer.longest = min(answerer.longest, 50 + 3 * costs[-1])

    @property
    def has_enough(self) -> bool:
        """To vouch for guesses. A generator that keeps repeating itself has shown all it has."""
        return len(self.pool.samples) + self._repeats >= FEWEST_FOR_GUESSES

    @property
    def is_exhaustive(self) -> bool:
        """Whether the pool holds every valid input."""
        return bool(self._whole) and not any(map(self.answerer.is_new, self._whole))

    def batches(self, chance: random.Random, share: Share) -> Iterator[None]:
        """Add a batch at each step, while any are new."""
        if not self.domain:
            return
        if self.domain.whole:
            steps = self._listed(self.domain.whole, chance, share)
        else:
            steps = self._inferred(chance) if self.domain.inferred else self._generated(chance)
        idle = 0
        for added in steps:
            idle = 0 if added else idle + 1
            if idle >= MOST_IDLE_BATCHES + 2 * self.domain.inferred or self._bytes > MOST_BYTES:
                return
            yield

    def take_the_rest(self) -> None:
        """Of a finite domain, however long that takes: a result is judged on all of it."""
        self._budget = self._budget.at_least(math.inf)
        for _ in self._listed(self._whole, random.Random(0), Share()):
            if self._budget.is_over():  # by Ctrl-C
                break

    def _portion(self) -> Budget:
        return self._budget.next(max(LEAST_FOR_A_BATCH, SHARE_FOR_A_BATCH * self._budget.size))

    def _listed(self, whole: list[Input], chance: random.Random, share: Share) -> Iterator[int]:
        """Our part first, and then whatever the other cores have not reached."""
        ours = whole[share.core :: share.cores]
        for waiting in (chance.sample(ours, len(ours)), [*whole]):
            while waiting := [each for each in waiting if self.answerer.is_new(each)]:
                batch, known = waiting[: 4 * BATCH], len(self.answerer.refused)
                yield self._offer(batch, self.answerer.longest) + len(self.answerer.refused) - known

    def _generated(self, chance: random.Random) -> Iterator[int]:
        """Each run of Hypothesis starts again from its simplest examples, so runs are long."""
        while True:
            drawn = self._drawn(chance.getrandbits(64))
            self._repeats += sum(each.key() in self.pool.keys for each in drawn)
            added = self._offer(drawn, self._limit)
            if not self.pool.usual:
                self.pool.find_usual_answer()
            yield added

    def _drawn(self, seed: int) -> list[Input]:
        assert self.domain
        drawn, portion = list[Input](), self._portion()

        def keep(given: Input) -> None:
            drawn.append(given)
            portion.spend(COST_OF_A_DRAW)
            if portion.is_over():
                raise _Enough

        with suppress(_Enough):
            self.domain.explore(keep, 2 * BATCH, seed)
        return drawn

    def _inferred(self, chance: random.Random) -> Iterator[int]:
        """An entry that is right near the cases may assume more than its reference further off."""
        pool = self.pool
        cases = [each.given for each in pool.samples if each.given]
        near, far = (Inferred(cases, pool.standard.encode(), wide=e) for e in (False, True))
        yield self._offer([near.like_cases(chance) for _ in range(BATCH // 2)], self._limit)
        self.answerer.entry_sets_domain = not pool.sieve.challenge.has_checker
        yield self._offer(self._like(near, far, chance), self._limit)
        pool.find_usual_answer()
        large = [*large_inputs(pool, chance, self._portion())]
        pool.sieve.restart()  # or what the standard has cached, as `re` does, would cut their times
        yield self._offer(large, 2 * LARGE_COST, are_large=True)
        small = far.small(chance)
        while True:
            # Where most inputs have one answer, most of those drawn by chance say nothing.
            for _ in range(4 if pool.usual else 1):
                rare = [*islice(small, BATCH // 2), *self._near_misses(far, chance)]
                yield self._offer(chance.sample(rare, len(rare)), self._limit, are_rare=True)
            yield self._offer(self._like(near, far, chance), self._limit)

    def _like(self, near: Inferred, far: Inferred, chance: random.Random) -> list[Input]:
        """What the cases never show, a shortening can break, so most go far beyond them."""
        pool, drawn, portion = self.pool, list[Input](), self._portion().part(0.4)
        numbers = [0, *(each[0] for each in pool.paths.values()), *pool.rare, *pool.refuters]
        models = [pool.samples[number].input for number in numbers]
        modest = [each for each in models if len(each.key()) < LONGEST_MODEL]
        variants = far.variants(modest or models, chance)
        while len(drawn) < BATCH and not (drawn and portion.is_over()):
            drawn += [each.like_cases(chance) for each in (near, far, far)]
            drawn += islice(variants, 2)
        return drawn

    def _near_misses(self, inferred: Inferred, chance: random.Random) -> Iterator[Input]:
        """Each way through the standard gets an equal share, and unusual answers half of all."""
        pool = self.pool
        paths = [*pool.paths.values()] or [[0]]
        for turn in range(BATCH // 2 // NEAR_MISSES_OF_ONE):
            numbers = pool.unusual if turn % 2 and pool.unusual else chance.choice(paths)
            # The earliest come from the cases, and are often the least degenerate.
            model = pool.samples[numbers[int(len(numbers) * chance.random() ** 3)]].input
            yield from islice(inferred.near_misses(model, chance), NEAR_MISSES_OF_ONE)

    def _offer(
        self, drawn: Sequence[Input], limit: float, are_large: bool = False, are_rare: bool = False
    ) -> int:
        """Add those that the standard answers, and tell how many they were."""
        self._budget.spend(COST_OF_A_DRAW * len(drawn))
        answerer, first = self.answerer, len(self.pool.samples)
        is_impatient = limit < answerer.longest and not are_large
        samples, slow = answerer.answer(drawn, limit, self._portion())
        if is_impatient and slow:  # the smallest are the likeliest to end at all
            slow = sorted(slow, key=lambda given: (len(given.key()), given.key()))[:SLOW_RETRIED]
            more, slow = answerer.answer(slow, answerer.longest, self._portion().part(0.3))
            samples += more
        answerer.refused.update(given.key() for given in slow)
        for sample in samples if are_large else ():
            sample.is_large = True
            if self._is_recursive:
                answerer.measure_depth(sample, self._budget)
        if not are_large:
            answerer.trace(samples, always=are_rare)
        self._bytes += sum(len(each.input.key()) + len(str(each.output)) for each in samples)
        self.pool.add(samples)
        self.news += samples
        answerer.check_entry(first, self._portion())
        return len(samples)
