"""Filling the pool: drawing inputs, and having the reference answer them."""

import time

from golfkit.course.challenge import Challenge
from golfkit.formats.case import Case, Input
from golfkit.inputs.leaves import LONGEST_MODEL
from golfkit.judging.judge import judge
from golfkit.judging.verdict import Verdict
from golfkit.judging.warm import Result
from golfkit.packing.encoding import encodings
from golfkit.shorten import tuning
from golfkit.shorten.budget import Budget
from golfkit.shorten.evidence.pace import Pace
from golfkit.shorten.evidence.pool import Pool
from golfkit.shorten.evidence.sieve import NEVER, Sample
from golfkit.shorten.evidence.supply import Supply

CHUNK = 1000
TRACING_SECONDS = 0.2
LONGEST_DRAW_SECONDS = 3
SLOW_RETRIED = 20
MOST_BYTES = 100 * 2**20


class Gatherer:
    """An `entry` is timed on each input, so that candidates get as long, and may prove wrong."""

    def __init__(
        self, challenge: Challenge, pool: Pool, supply: Supply, budget: Budget, entry: str | None
    ) -> None:
        self.challenge, self.pool, self.supply, self.budget = challenge, pool, supply, budget
        self.wanted = tuning.INPUTS_IF_CALLS if challenge.kind.shares_process else tuning.INPUTS
        self.drawn = 0  # inputs that the reference answered, repeats included
        self.seconds_an_input = NEVER  # to draw a new one and answer it
        self.left_out = 0
        self.standard_may_fail = False  # an entry may end in an error, and be the standard
        self.refutation: Verdict | None = None  # the first that the entry got wrong
        self._entry = entry
        self._entry_sets_domain = False  # then the inputs that it gets wrong are left out
        self._answered: dict[str, bool] = {}
        self._pace = Pace()
        self._limit = self._long_limit = challenge.settings.time_limit / 2
        self._bytes = 0

    @property
    def lacks_inputs(self) -> bool:
        has_more = self.supply.unused if self.supply.whole else self.supply.domain
        return bool(has_more) and self.drawn < tuning.FEWEST_FOR_GUESSES

    def add_cases(self, until: float) -> bool:
        """Load the cases, and tell whether the reference answers them on this sieve.

        Those that there is no time for are taken on trust, and timed by their size.
        """
        cases, started = self.supply.cases, time.monotonic()
        inputs, limit = [case.input for case in cases], self.challenge.settings.time_limit
        results = self.pool.sieve.run(self.pool.reference, inputs, limit, until)
        if not all(map(self._is_answer, results)):
            return False
        times = [result.seconds for result in results]
        if not self.supply.whole:
            self._limit = min(self._limit, 0.001 + 3 * sorted(times)[len(times) // 3])
        if self.supply.inferred:
            self._long_limit = min(self._long_limit, 0.02 + 3 * max(times))
        samples = list(map(self._sample, inputs, results, cases))
        now = time.monotonic()
        timed = self._paced(samples, NEVER, now + max(until - started, 0))[0]
        pace = sum(e.seconds for e in timed) / sum(len(e.input.key()) for e in timed)
        for case in cases[len(timed) :]:
            seconds = tuning.DOUBT_OF_PACE * pace * len(case.input.key())
            timed.append(self._sample(case.input, Result("", case.expected, seconds, set()), case))
        is_whole = self.supply.whole and len(self.supply.whole) <= len(cases)
        self.pool.add(timed, time.monotonic() + TRACING_SECONDS, False if is_whole else None)
        return True

    def _is_answer(self, result: Result) -> bool:
        return result.ending in ("answered", "ended in error")[: 1 + self.standard_may_fail]

    def draw_first(self) -> None:
        """An entry that is right near the cases may assume more than its reference further off."""
        supply, budget = self.supply, self.budget
        if supply.inferred and self._entry:
            self.draw(budget.after(tuning.SHARE_FOR_NEAR_INPUTS), self.wanted // 4, wide=False)
            self._entry_sets_domain = not (self.refutation or self.challenge.has_checker)
        share = tuning.SHARE_FOR_INFERRED if supply.inferred else tuning.SHARE_FOR_GENERATED
        started, known = time.monotonic(), len(self.pool.samples)
        self.draw(budget.after(tuning.SHARE_FOR_WHOLE_DOMAIN if supply.whole else share))
        if added := len(self.pool.samples) - known:
            self.seconds_an_input = (time.monotonic() - started) / added

    def draw(self, until: float, count: int = 0, *, wide: bool = True) -> None:
        """Add inputs that the reference answers. Quick ones get most time: it takes many."""
        supply, slow = self.supply, list[Input]()
        count = count or len(supply.whole or ()) or self.wanted
        for_slow = 0 if supply.whole else 0.15 if supply.inferred else 0.3
        quick_until = until - (until - time.monotonic()) * for_slow
        while count > 0 and self._bytes < MOST_BYTES and not self.budget.interrupted:
            now = time.monotonic()
            # Each run of Hypothesis starts again from its simplest examples, so runs are long.
            chunk = min(count, CHUNK) if supply.inferred else count
            ends = now + min((quick_until - now) * 0.4, LONGEST_DRAW_SECONDS)
            drawn = supply.draw(chunk, ends, self._models(), wide=wide)
            slow += self.offer(drawn, quick_until)
            if supply.whole:
                supply.unused += [each for each in drawn if each.key() not in self._answered]
            count -= chunk if supply.inferred or supply.whole else len(drawn)
            if not drawn or time.monotonic() > quick_until:
                break
        if supply.inferred:  # the smallest of the slow inputs are the likeliest to end at all
            slow = sorted(slow, key=lambda given: (len(given.key()), given.key()))[:SLOW_RETRIED]
        for given in slow:
            self._answered.pop(given.key(), None)
        if slow and time.monotonic() < until:
            self.offer(slow, until, self._long_limit)

    def offer_large(self, inputs: list[Input], limit: float) -> None:
        first = len(self.pool.samples)
        self._answer(inputs, limit, NEVER, trace=False)
        self.pool.large += range(first, len(self.pool.samples))

    def offer(
        self, drawn: list[Input], until: float, limit: float = 0, trace: bool | None = None
    ) -> list[Input]:
        """Answer them in growing batches, as a checker or an entry may be slow; give the slow."""
        slow, done, limit = list[Input](), 0, limit or self._limit
        while done < len(drawn) and not self.budget.is_past(until if done else NEVER):
            batch = drawn[done : done + min(CHUNK, 2 + len(self.pool.samples) // 2)]
            done, first = done + len(batch), len(self.pool.samples)
            if limit < self._long_limit:
                batch = [given for given in batch if not self._pace.is_hopeless(given)]
            slow += self._answer(batch, limit, until, trace)
            if self._entry and (fault := self._fault_of(self._entry, first)):
                self.refutation, self._entry, self._entry_sets_domain = fault, None, False
        return slow

    def _fault_of(self, entry: str, start: int) -> Verdict | None:
        """On an input that it gets wrong. The sieve is impatient, so the judge must agree."""
        if (number := self.pool.fault(entry, start=start)) is None:
            return None
        case = self.pool.samples[number].case
        (verdict,) = judge(self.challenge, encodings(entry)[0], [case], leash=frozenset())
        return None if verdict.passed else verdict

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
        results = self.pool.sieve.run(self.pool.reference, [*new.values()], limit, until)
        samples, slow = [], []
        for (key, given), result in zip(new.items(), results, strict=False):
            self._answered[key] = False
            if self._is_answer(result):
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
        return Sample(given, result.output, result.seconds, self.challenge.kind, case)

    def _paced(
        self, samples: list[Sample], limit: float, until: float
    ) -> tuple[list[Sample], list[Input]]:
        """The samples, each with the entry's time if that is longer, and those put off as slow."""
        if not self._entry:
            return samples, []
        can_put_off = self._entry_sets_domain or limit < self._long_limit
        limit = tuning.SLOWDOWN * limit if can_put_off else self.challenge.settings.time_limit
        results = self.pool.sieve.run(self._entry, [each.input for each in samples], limit, until)
        kept, slow = [], []
        for sample, result in zip(samples, results, strict=False):
            sample.seconds = max(sample.seconds, result.seconds)
            is_right = result.ending == "answered" and result.output == sample.output
            if result.ending == "slow" and can_put_off:
                slow.append(sample.input)
            elif self._entry_sets_domain and not is_right:
                self.left_out += 1
            else:
                kept.append(sample)
                continue
            self._answered[sample.input.key()] = False
        for sample in samples[len(results) :]:
            self._answered.pop(sample.input.key(), None)
        return kept, slow
