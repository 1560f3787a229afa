"""Inputs that chance would miss: every small one, the kin of rare ones, and very large ones."""

import random
import time
from itertools import islice

from golfkit.formats.case import Input
from golfkit.inputs.infer_draw import read_hints
from golfkit.inputs.kin import kin_of
from golfkit.inputs.larger import GROWTHS, Growth
from golfkit.inputs.leaves import LONGEST_MODEL, known_leaves
from golfkit.inputs.small import small_inputs
from golfkit.judging.warm import Result
from golfkit.shorten.evidence.gathering import Gatherer

ROUND = 600  # inputs of each sort
KIN_OF_ONE = 12
MOST_IDLE_ROUNDS = 3
LARGE_SECONDS = 0.0015  # how long the reference may take on a large input
LARGEST_INPUT = 60_000  # characters of JSON
MOST_GROWTH_STEPS = 16
SLOWEST_KEPT = 3


class Explorer:
    def __init__(self, gatherer: Gatherer, seed: int) -> None:
        self._gatherer, self._pool = gatherer, gatherer.pool
        self._chance = random.Random(seed)
        cases = gatherer.supply.cases
        hints = read_hints(self._pool.reference.encode(), wide=True)
        self._alphabets = known_leaves(cases, hints)
        self._small = small_inputs(cases, hints, self._chance)

    def add_rare(self, count: int, until: float) -> None:
        """Add up to `count` small inputs and kin, by turns."""
        pool, idle = self._pool, 0
        goal = len(pool.samples) + count
        while (
            len(pool.samples) < goal
            and idle < MOST_IDLE_ROUNDS
            and not self._gatherer.budget.is_past(until)
        ):
            before = len(pool.samples)
            self._gatherer.offer([*islice(self._small, ROUND)], until)
            self._gatherer.offer(self._kin(), until, trace=True)
            idle = 0 if len(pool.samples) > before else idle + 1

    def _kin(self) -> list[Input]:
        """Each way through the reference gets an equal share, and unusual answers half of all."""
        pool, chance, kin = self._pool, self._chance, list[Input]()
        paths = [*pool.paths.values()] or [[0]]
        for turn in range(ROUND // KIN_OF_ONE):
            numbers = pool.unusual if turn % 2 and pool.unusual else chance.choice(paths)
            # The earliest come from the cases, and are often the least degenerate.
            model = pool.samples[numbers[int(len(numbers) * chance.random() ** 3)]].input
            if len(model.key()) < 2 * LONGEST_MODEL:
                kin += islice(kin_of(model, self._alphabets, chance), KIN_OF_ONE)
        return kin

    def add_large(self, until: float) -> None:
        """Add the largest inputs that the reference answers quickly."""
        pool = self._pool
        modest = [each for each in pool.samples[:500] if len(each.input.key()) < LONGEST_MODEL]
        cases = [each for each in modest if each.given] or modest
        # An unusual answer often means that no early exit was taken.
        unusual = [each for each in cases if pool.is_unusual(each)]
        models = {max(each, key=lambda s: len(s.input.key())) for each in (cases, unusual) if each}
        found = [
            given
            for growth, tries in GROWTHS.items()
            for model in models
            if not self._gatherer.budget.is_past(until)
            for given in self._grown(model.input, growth, tries)
        ]
        self._gatherer.offer_large(found, 2 * LARGE_SECONDS)

    def _grown(self, given: Input, growth: Growth, tries: int) -> list[Input]:
        """The last input of a climb, and the slowest on the way that have different answers."""
        runs: list[tuple[Result, Input]] = []
        for _ in range(MOST_GROWTH_STEPS):
            larger = [
                Input(args=tuple(growth(each, self._chance) for each in given.args))
                for _ in range(tries)
            ]
            if larger[0] == given or len(larger[0].key()) > LARGEST_INPUT:
                break
            until = time.monotonic() + 4 * LARGE_SECONDS
            results = self._pool.sieve.run(self._pool.reference, larger, LARGE_SECONDS, until)
            pairs = zip(results, larger, strict=False)
            timed = [
                run for run in pairs if run[0].ending == "answered" and _time(run) < LARGE_SECONDS
            ]
            runs += sorted(timed, key=_time)
            if not timed or any(result.ending == "slow" for result in results):
                break
            given = runs[-1][1]
        by_answer = {repr(run[0].output): run for run in sorted(runs, key=_time)}
        slowest = sorted(by_answer.values(), key=_time)[-min(tries, SLOWEST_KEPT) :]
        return [each for _, each in runs[-1:] + slowest]


def _time(run: tuple[Result, Input]) -> float:
    return run[0].seconds
