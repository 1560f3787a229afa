"""Filling the pool: drawing inputs, and having the reference answer them."""

import time
from collections.abc import Callable, Sequence

from golfkit.case import Case, Input
from golfkit.challenge import Challenge
from golfkit.inputs.leaves import LONGEST_MODEL
from golfkit.judge import judge
from golfkit.shorten.encoding import encoded
from golfkit.shorten.screening.pace import Pace
from golfkit.shorten.screening.pool import Pool
from golfkit.shorten.screening.screen import NEVER, SLOWDOWN, Result, Sample
from golfkit.shorten.screening.supply import Supply

CHUNK = 1000
LONGEST_DRAW_SECONDS = 3
SLOW_RETRIED = 20
MOST_BYTES = 100 * 2**20


class Gatherer:
    def __init__(self, challenge: Challenge, pool: Pool, supply: Supply, reference: str) -> None:
        self.challenge, self.pool, self.supply, self.reference = challenge, pool, supply, reference
        self.drawn = 0  # inputs that the reference answered, repeats included
        self.entry: str | None = None  # timed on each sample, so that candidates get as long
        self.excuses = False  # whether to leave out the inputs that the entry gets wrong
        self.excused = 0
        self.suspect: str | None = None  # an entry to try on each new sample
        self.refuter: int | None = None  # the first sample that it got wrong
        self.should_stop: Callable[[], bool] = lambda: False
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
            self._limit = min(self._limit, 0.001 + 3 * sorted(times)[len(times) // 3])
        if self.supply.inferred:
            self._long_limit = min(self._long_limit, 0.02 + 3 * max(times))
        samples = list(map(self._sample, inputs, results, cases))
        self.pool.add(self._paced(samples, NEVER, NEVER)[0], until)
        return True

    def grow(self, count: int, until: float) -> None:
        """Draw up to `count` inputs, and add those that the reference answers.

        Quick inputs get most of the time, since it takes many to find a fault.
        """
        supply, slow = self.supply, list[Input]()
        for_slow = 0 if supply.whole else 0.15 if supply.inferred else 0.3
        quick_until = until - (until - time.monotonic()) * for_slow
        while count > 0 and self._bytes < MOST_BYTES:
            now = time.monotonic()
            # Each run of Hypothesis starts again from its simplest examples, so runs are long.
            chunk = min(count, CHUNK) if supply.inferred else count
            ends = now + min((quick_until - now) * 0.4, LONGEST_DRAW_SECONDS)
            drawn = supply.draw(chunk, ends, self._models())
            slow += self._answer_all(drawn, self._limit, quick_until)
            if supply.whole:
                supply.unused += [each for each in drawn if each.key() not in self._answered]
            count -= chunk if supply.inferred or supply.whole else len(drawn)
            if not drawn or time.monotonic() > quick_until or self.should_stop():
                break
        if supply.inferred:  # the smallest of the slow inputs are the likeliest to end at all
            slow = sorted(slow, key=lambda given: (len(given.key()), given.key()))[:SLOW_RETRIED]
        for given in slow:
            self._answered.pop(given.key(), None)
        if slow and time.monotonic() < until:
            self._answer_all(slow, self._long_limit, until)

    def offer(self, inputs: list[Input], until: float, *, trace: bool = False) -> None:
        """Add those of the inputs that the reference answers quickly."""
        self._answer_all(inputs, self._limit, until, trace or None)

    def offer_large(self, inputs: list[Input], limit: float) -> None:
        first = len(self.pool.samples)
        self._answer(inputs, limit, NEVER, trace=False)
        self.pool.large += range(first, len(self.pool.samples))

    def _answer_all(
        self, drawn: list[Input], limit: float, until: float, trace: bool | None = None
    ) -> list[Input]:
        """Answer them in growing batches, as a checker or an entry may prove slow."""
        slow, done = list[Input](), 0
        while (
            done < len(drawn) and (not done or time.monotonic() < until) and not self.should_stop()
        ):
            batch = drawn[done : done + min(CHUNK, 2 + len(self.pool.samples) // 2)]
            done, first = done + len(batch), len(self.pool.samples)
            if limit < self._long_limit:
                batch = [given for given in batch if not self._pace.is_hopeless(given)]
            slow += self._answer(batch, limit, until, trace)
            if self.suspect and self.refuter is None:
                self.refuter = self._refuter_of(self.suspect, first)
        return slow

    def _refuter_of(self, entry: str, start: int) -> int | None:
        """A sample that the entry gets wrong. The screen is impatient, so the judge must agree."""
        number = self.pool.fault(entry, start=start)
        if number is None:
            return None
        (verdict,) = judge(
            self.challenge, encoded(entry), [self.pool.samples[number].case], leash=frozenset()
        )
        return None if verdict.passed else number

    def _models(self) -> list[Case]:
        """Inputs worth varying, but for the huge ones, whose variants would only be slow."""
        pool = self.pool
        numbers = [*(each[0] for each in pool.paths.values()), *pool.witnesses, *pool.refuters]
        telling = (pool.samples[number] for number in numbers if self.supply.inferred)
        return [each.case for each in telling if len(each.input.key()) < LONGEST_MODEL]

    def _answer(
        self, drawn: list[Input], limit: float, until: float, trace: bool | None
    ) -> list[Input]:
        """Add the inputs that the reference answers, and give those that it was too slow for."""
        keys = [given.key() for given in drawn]
        new = {k: given for k, given in zip(keys, drawn, strict=True) if k not in self._answered}
        now = time.monotonic()
        results = self.pool.screen.run(self.reference, [*new.values()], limit, until)
        samples, slow = [], []
        for (key, given), result in zip(new.items(), results, strict=False):
            self._answered[key] = False
            if result.ending == "answered":
                samples.append(self._sample(given, result))
            elif result.ending == "slow":
                slow.append(given)
            if self.supply.inferred:
                self._pace.note(given, result.ending == "slow")
        samples, slow_for_entry = self._paced(samples, limit, until)
        self.drawn += sum(self._answered.get(key, False) for key in keys)
        self.pool.add(samples, min(until, time.monotonic() + (time.monotonic() - now) * 2), trace)
        return slow + slow_for_entry

    def _sample(self, given: Input, result: Result, case: Case | None = None) -> Sample:
        self._answered[key := given.key()] = True
        self._bytes += len(key) + len(str(result.output))
        is_animation = self.challenge.kind == "animation"
        return Sample(given, result.output, result.seconds, is_animation, case)

    def _paced(
        self, samples: list[Sample], limit: float, until: float
    ) -> tuple[list[Sample], list[Input]]:
        """The samples, each with the entry's time if that is longer, and those put off as slow."""
        if not self.entry:
            return samples, []
        can_put_off = self.excuses or limit < self._long_limit
        limit = SLOWDOWN * limit if can_put_off else self.challenge.settings.time_limit
        results = self.pool.screen.run(self.entry, [each.input for each in samples], limit, until)
        kept, slow = [], []
        for sample, result in zip(samples, results, strict=False):
            sample.seconds = max(sample.seconds, result.seconds)
            if result.ending == "slow" and can_put_off:
                slow.append(sample.input)
            elif self.excuses and (result.ending, result.output) != ("answered", sample.output):
                self.excused += 1
            else:
                kept.append(sample)
                continue
            self._answered[sample.input.key()] = False
        for sample in samples[len(results) :]:
            del self._answered[sample.input.key()]
        return kept, slow
