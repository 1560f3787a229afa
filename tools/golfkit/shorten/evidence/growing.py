"""The largest inputs that the standard answers quickly: they show how time and depth grow."""

import random
from collections.abc import Iterator
from operator import itemgetter

from golfkit.budget import Budget
from golfkit.formats.case import Input
from golfkit.inputs.larger import GROWTHS, Growth
from golfkit.inputs.leaves import LONGEST_MODEL
from golfkit.shorten.evidence.pool import Pool

LARGE_COST = 4  # tries that the standard may take on one
LARGEST_INPUT = 60_000  # characters of JSON
MOST_GROWTH_STEPS = 16
SLOWEST_KEPT = 3


def large_inputs(pool: Pool, chance: random.Random, budget: Budget) -> Iterator[Input]:
    modest = [each for each in pool.samples[:500] if len(each.input.key()) < LONGEST_MODEL]
    cases = [each for each in modest if each.given] or modest
    # An unusual answer often means that no early exit was taken.
    unusual = [each for each in cases if pool.is_unusual(each)]
    longest = [max(each, key=lambda s: len(s.input.key())) for each in (cases, unusual) if each]
    for growth, tries in GROWTHS.items():
        for model in () if budget.is_over() else dict.fromkeys(longest):
            yield from _grown(pool, model.input, growth, tries, chance, budget)


def _grown(
    pool: Pool, given: Input, growth: Growth, tries: int, chance: random.Random, budget: Budget
) -> list[Input]:
    """The last input of a row of ever larger ones, and the slowest that have different answers."""
    runs: list[tuple[float, str, Input]] = []
    for _ in range(MOST_GROWTH_STEPS):
        larger = [Input(args=tuple(growth(e, chance) for e in given.args)) for _ in range(tries)]
        if larger[0] == given or len(larger[0].key()) > LARGEST_INPUT:
            break
        results = pool.sieve.run(pool.standard, larger, LARGE_COST, budget.next(4 * LARGE_COST))
        timed = [
            (cost, repr(result.output), each)
            for result, each in zip(results, larger, strict=False)
            if result.ending == "answered"
            and (cost := budget.cost(result.seconds, result.steps)) < LARGE_COST
        ]
        runs += sorted(timed, key=itemgetter(0))
        if not timed or any(result.ending == "slow" for result in results):
            break
        given = runs[-1][2]
    by_answer = {run[1]: run for run in sorted(runs, key=itemgetter(0))}
    slowest = sorted(by_answer.values(), key=itemgetter(0))[-min(tries, SLOWEST_KEPT) :]
    return [each for *_, each in runs[-1:] + slowest]
