"""Filling the pool: drawing inputs, and having the reference answer them."""

import statistics
import time
from collections.abc import Sequence

from golfkit.case import Case, Input
from golfkit.challenge import Challenge
from golfkit.shorten.screening.pace import Pace
from golfkit.shorten.screening.pool import Pool
from golfkit.shorten.screening.screen import NEVER, Result, Sample
from golfkit.shorten.screening.supply import Supply

CHUNK = 1000
SLOW_RETRIED = 20
LONGEST_MODEL = 200
MOST_BYTES = 100 * 2**20


class Gatherer:
    def __init__(self, challenge: Challenge, pool: Pool, supply: Supply, reference: str) -> None:
        self.challenge, self.pool, self.supply, self.reference = challenge, pool, supply, reference
        self.drawn = 0  # inputs that the reference answered, repeats included
        self.entry: str | None = None  # set for a slow one, so that candidates get as long
        self.excuses = False  # whether to leave out the inputs that the entry gets wrong
        self.excused = 0
        self._answered: dict[str, bool] = {}
        self._pace = Pace()
        self._limit = self._long_limit = challenge.settings.time_limit / 2
        self._bytes = 0

    def add_cases(self, cases: Sequence[Case], until: float) -> bool:
        """Load the cases, and tell whether the reference answers them all on this screen."""
        inputs, limit = [case.input for case in cases], self.challenge.settings.time_limit
        results = self.pool.screen.run(self.reference, inputs, limit, NEVER)
        if any(result.ending != "answered" for result in results):
            return False
        times = [result.seconds for result in results]
        if not self.supply.whole:
            self._limit = min(self._limit, 0.001 + 3 * statistics.median(times))
        if self.supply.inferred:
            self._long_limit = min(self._long_limit, 0.02 + 3 * max(times))
        samples = list(map(self._sample, inputs, results, cases))
        self.pool.add(self._paced(samples, NEVER), until)
        return True

    def grow(self, count: int, until: float) -> None:
        """Draw up to `count` inputs, and add those that the reference answers."""
        supply, slow = self.supply, list[Input]()
        quick_until = until - (until - time.monotonic()) * (
            0 if supply.whole else 0.15 if supply.inferred else 0.3
        )
        # Each run of Hypothesis starts again from its simplest examples.
        chunk = 100 if supply.inferred else max(count, CHUNK)
        while count > 0 and self._bytes < MOST_BYTES:
            now = time.monotonic()
            drawn = supply.draw(min(count, chunk), now + (quick_until - now) * 0.4, self._models())
            hopeful = [given for given in drawn if not self._pace.is_hopeless(given)]
            slow += self._answer(hopeful, self._limit, quick_until)
            undone = (
                [each for each in drawn if each.key() not in self._answered] if supply.whole else []
            )
            supply.unused += undone
            count -= len(drawn) - len(undone)
            chunk = min(2 * chunk, CHUNK) if supply.inferred else chunk
            if not drawn or time.monotonic() > quick_until:
                break
        if supply.inferred:  # the smallest of the slow inputs are the likeliest to end at all
            slow = sorted(slow, key=lambda given: (len(given.key()), given.key()))[:SLOW_RETRIED]
        if slow and not supply.whole and time.monotonic() < until:
            for given in slow:
                del self._answered[given.key()]
            self._answer(slow, self._long_limit, until)

    def _models(self) -> list[Case]:
        """Inputs worth varying, but for the huge ones, whose variants would only be slow."""
        pool = self.pool
        numbers = [*pool.paths.values(), *pool.witnesses, *pool.refuters]
        telling = (pool.samples[number] for number in numbers if self.supply.inferred)
        return [each.case for each in telling if len(each.input.key()) < LONGEST_MODEL]

    def _answer(self, drawn: list[Input], limit: float, until: float) -> list[Input]:
        """Add the inputs that the reference answers, and give those that it was too slow for."""
        keys = [given.key() for given in drawn]
        new = {k: given for k, given in zip(keys, drawn, strict=True) if k not in self._answered}
        now = time.monotonic()
        share = 0.3 if self.entry else 0.7  # the rest is for running them again
        ends = now + (until - now) * share
        results = self.pool.screen.run(self.reference, [*new.values()], limit, ends)
        samples, slow = [], []
        for (key, given), result in zip(new.items(), results, strict=False):
            self._answered[key] = False
            if result.ending == "answered":
                samples.append(self._sample(given, result))
            elif result.ending == "slow":
                slow.append(given)
            if self.supply.inferred:
                self._pace.note(given, result.ending == "slow")
        samples = self._paced(samples, until)
        self.drawn += sum(self._answered.get(key, False) for key in keys)
        self.pool.add(samples, min(until, time.monotonic() + (time.monotonic() - now) * 2))
        return slow

    def _sample(self, given: Input, result: Result, case: Case | None = None) -> Sample:
        self._answered[key := given.key()] = True
        self._bytes += len(key) + len(str(result.output))
        is_animation = self.challenge.kind == "animation"
        return Sample(given, result.output, result.seconds, is_animation, case)

    def _paced(self, samples: list[Sample], until: float) -> list[Sample]:
        """The samples that there is time to run the entry on, each with the longer time."""
        if not self.entry:
            return samples
        limit = 3 * self._long_limit if self.excuses else self.challenge.settings.time_limit
        results = self.pool.screen.run(self.entry, [each.input for each in samples], limit, until)
        kept = []
        for sample, result in zip(samples, results, strict=False):
            sample.seconds = max(sample.seconds, result.seconds)
            if not self.excuses or (result.ending, result.output) == ("answered", sample.output):
                kept.append(sample)
            else:
                self._answered[sample.input.key()] = False
                self.excused += result.ending != "slow"
        for sample in samples[len(results) :]:
            del self._answered[sample.input.key()]
        return kept
