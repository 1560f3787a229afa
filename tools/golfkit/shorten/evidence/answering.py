"""Making samples of inputs: the standard answers them, and the entry is held to those answers."""

import bisect
from collections.abc import Sequence
from dataclasses import replace

from golfkit.budget import TRIES_A_SECOND, Budget
from golfkit.formats.case import Case, Input
from golfkit.judging.judge import judge
from golfkit.judging.warm_runs import Result
from golfkit.shorten.evidence.pool import Pool
from golfkit.shorten.evidence.recursion import frames_a_level
from golfkit.shorten.evidence.sieve import SLOWDOWN, Sample
from golfkit.shorten.evidence.subjects import Subject, WrongEntry

ALWAYS_TRACED = 3000  # samples; later ones only while some way through the standard is untaken
DOUBT_OF_PACE = 1.5  # for a case that was not timed: larger ones take more than their share
DEPTHS = range(80, 1000, 8)  # limits on recursion; the least leaves room for a library's calls


class Answerer:
    def __init__(self, pool: Pool, standard: Subject, start: Subject) -> None:
        self.pool, self._challenge, self._start = pool, pool.sieve.challenge, start
        self._has_entry = start is not standard
        self._endings = ("answered", "ended in error")[: 1 + standard.ends_in_error]
        self.longest = self._challenge.settings.time_limit / 2 * TRIES_A_SECOND
        self.refused: set[str] = set()  # inputs, by their keys
        self.left_out = 0
        self.entry_sets_domain = False  # then the inputs that it gets wrong are left out

    def run_cases(self, cases: Sequence[Case], budget: Budget) -> list[Sample]:
        """For as many as the budget reaches; none if the standard fails on this sieve."""
        inputs, limit = [case.input for case in cases], 2 * self.longest
        results = self.pool.sieve.run(self.pool.standard, inputs, limit, budget)
        if any(each.ending not in self._endings for each in results):
            return []
        pairs = zip(cases, results, strict=False)
        samples = [replace(self._sample(c.input, run, budget), given=c) for c, run in pairs]
        return self._met_by_entry(samples, limit, budget.at_least(budget.size))[0]

    def on_trust(self, cases: Sequence[Case], like: Sequence[Sample]) -> list[Sample]:
        """Samples for cases that were not run, timed by their size."""
        size = sum(len(each.input.key()) for each in like) / DOUBT_OF_PACE
        seconds, cost = sum(e.seconds for e in like) / size, sum(e.cost for e in like) / size
        left = b"" if all(each.left == b"" for each in like) else None
        sizes = (len(case.input.key()) for case in cases)
        return [
            Sample(case.input, case.expected, seconds * size, cost * size, left, given=case)
            for case, size in zip(cases, sizes, strict=True)
        ]

    def is_new(self, given: Input) -> bool:
        return (key := given.key()) not in self.pool.keys and key not in self.refused

    def answer(
        self, inputs: Sequence[Input], limit: float, budget: Budget
    ) -> tuple[list[Sample], list[Input]]:
        """Samples for the new inputs that the standard answers, and those that were too slow."""
        new = {given.key(): given for given in inputs}
        fresh = [given for given in new.values() if self.is_new(given)]
        results = self.pool.sieve.run(self.pool.standard, fresh, limit, budget.part(0.5))
        samples, slow = [], []
        for given, result in zip(fresh, results, strict=False):
            if result.ending in self._endings:
                samples.append(self._sample(given, result, budget))
            elif result.ending == "slow":
                slow.append(given)
            else:
                self.refused.add(given.key())
        samples, slow_for_entry = self._met_by_entry(samples, limit, budget)
        if samples and frames_a_level(self._start.inner):
            self.measure_depth(max(samples, key=lambda each: each.cost), budget)
        return samples, slow + slow_for_entry

    def trace(self, samples: Sequence[Sample], *, always: bool = False) -> None:
        """Note the ways that they take through the standard, while there is much to learn."""
        pool = self.pool
        if always or len(pool.samples) < ALWAYS_TRACED or pool.standard_gaps():
            cost = len(samples) + 4 * sum(each.cost for each in samples)
            results = pool.study(pool.coverage.text, samples, min(cost, self.longest / 20))
            for sample, result in zip(samples, results, strict=False):
                sample.features = result.features

    def measure_depth(self, sample: Sample, budget: Budget) -> None:
        """Hold candidates to the stack that the start needs, so that none overflows sooner."""

        def output(depth: int) -> object:
            text, limit = self._start.inner, SLOWDOWN * (1 + sample.cost)
            return self.pool.sieve.run(text, [sample.input], limit, budget, depth)[0].output

        at, usual = 0, output(0)
        if usual != output(DEPTHS[0]):
            at = bisect.bisect_left(DEPTHS, True, key=lambda depth: output(depth) == usual)
            sample.is_large = True
        sample.depth = DEPTHS.start + (at + 1) * DEPTHS.step

    def check_entry(self, first: int, budget: Budget) -> None:
        """On the samples from this one on. The sieve is impatient, so the judge must agree."""
        number = self.pool.fault(self._start.inner, budget, first) if self._has_entry else None
        if number is not None:
            case = self.pool.samples[max(number, 0)].case(self._challenge.kind)
            source = self._start.solution.source
            (verdict,) = judge(self._challenge, source, [case], leash=self._start.touches)
            if not verdict.passed:
                raise WrongEntry(verdict)

    def _sample(self, given: Input, result: Result, budget: Budget) -> Sample:
        cost = budget.cost(result.seconds, result.steps + 10 + len(given.key()) // 8)
        is_free = self._challenge.settings.may_change_arguments or not self._challenge.kind.function
        return Sample(given, result.output, result.seconds, cost, None if is_free else result.left)

    def _met_by_entry(
        self, samples: list[Sample], limit: float, budget: Budget
    ) -> tuple[list[Sample], list[Input]]:
        """The samples, allowing what the entry needs; and the inputs that were too slow for it."""
        if not (self._has_entry and samples):
            return samples, []
        can_put_off = self.entry_sets_domain or limit < self.longest
        limit = SLOWDOWN * limit if can_put_off else 2 * self.longest
        results = self.pool.sieve.run(self._start.inner, [e.input for e in samples], limit, budget)
        kept, slow = [], []
        for sample, result in zip(samples, results, strict=False):
            own = self._sample(sample.input, result, budget)
            sample.seconds = max(sample.seconds, own.seconds)
            sample.cost, sample.left = max(sample.cost, own.cost), own.left
            is_right = result.ending == "answered" and result.output == sample.output
            if result.ending == "slow" and can_put_off:
                slow.append(sample.input)
            elif self.entry_sets_domain and not is_right:
                self.left_out += 1
                self.refused.add(sample.input.key())
            else:
                kept.append(sample)
        return kept, slow
