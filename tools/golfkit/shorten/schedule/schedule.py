"""The one loop. Each way of searching gets a share of the work, which grows as it pays."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from golfkit.budget import CORES_IF_COUNTED, Budget
from golfkit.execution.forks import CAN_FORK, SPARE_CORES
from golfkit.shorten.evidence.evidence import Evidence
from golfkit.shorten.evidence.sieve import Sample
from golfkit.shorten.evidence.trust import Trust
from golfkit.shorten.schedule.cores import Post, on_all_cores
from golfkit.shorten.schedule.versions import Step
from golfkit.shorten.schedule.ways import POLISH, RESTRUCTURE, WALK, Ways

GATHER = "gather"
# In code that is golfed already, small edits are worth more than new climbs.
SHARES = {RESTRUCTURE: 0.5, POLISH: 0.22, WALK: 0.2, GATHER: 0.08}
SHARES_IF_GOLFED = {POLISH: 0.2, WALK: 0.6, RESTRUCTURE: 0.12, GATHER: 0.08}
SHARE_IF_TOO_FEW = 1  # for gathering, until there are enough inputs to vouch for guesses
MOST_GAINS = 8  # that count towards a share; so many double it
# All cores gather at first, for so much of the budget or so many inputs; and again at the end.
OPENING, OPENING_IF_LOPSIDED, OPENING_IF_LISTED, CLOSING = 0.08, 0.22, 0.25, 0.04
OPENING_INPUTS, MOST_INPUTS = 6000, 100_000
ROUND, WORTH_MORE_CORES = 250, 1500  # tries: between two trades of news, and in all
COST_OF_A_STEP = 0.05


class News(NamedTuple):
    samples: list[Sample]
    best: list[Step]
    core: int
    tried: int  # in all, as is the next
    left_out: int
    errors: dict[str, str]


class Schedule:
    def __init__(
        self, ways: Ways, evidence: Evidence, budget: Budget, on_best: Callable[[int], None]
    ) -> None:
        self._ways, self._evidence, self._budget, self._on_best = ways, evidence, budget, on_best
        self._versions, self._oracle = ways.versions, evidence.oracle
        shares = SHARES_IF_GOLFED if ways.is_golfed else SHARES
        self._shares = {way: share for way, share in shares.items() if way not in ways.without}
        self._running: dict[str, Iterator[None]] = {}
        self._ended: set[str] = set()  # ways with nothing left to try
        self._trust, self._told = self._oracle.trust, ways.versions.root
        self._others: dict[int, News] = {}  # the latest from each

    def run(self, plan: Callable[[], Budget], overtime: Budget) -> None:
        """Search through the budget that `plan` gives each round, and never past the overtime."""
        oracle, answerer, budget = self._oracle, self._evidence.gatherer.answerer, plan()
        spare = (CORES_IF_COUNTED - 1) * CAN_FORK if budget.is_counted else SPARE_CORES
        is_worth_it = budget.left() > WORTH_MORE_CORES and self._evidence.gatherer.domain

        def work(post: Post) -> News:
            if post.share.core:  # what was counted before the fork is the first core's
                oracle.tried = answerer.left_out = 0
            self._work(post, plan, overtime)
            return self._news(post)

        with (
            self._evidence.spare_sieves(spare * bool(is_worth_it)) as set_ups,
            on_all_cores(work, set_ups, in_step=budget.is_counted) as post,
        ):
            work(post)
        for news in self._others.values():
            oracle.tried += news.tried
            answerer.left_out += news.left_out
        self._versions.offer(self._ways.climber.reached)
        oracle.take_stock(always=True)

    def _work(self, post: Post, plan: Callable[[], Budget], overtime: Budget) -> None:
        self._ways.take_core(post.share)
        chance = random.Random(self._ways.chance.random())
        self._running[GATHER] = self._evidence.gatherer.batches(chance, post.share)
        mark = 0.0
        # The first core ends the others.
        while not (budget := plan()).is_over() or (post.share.core and not overtime.is_over()):
            # Counted, every core stops at the same marks, and so hears the same news in each run.
            mark = (mark if budget.is_counted else budget.used()) + ROUND
            while budget.used() < mark and not overtime.is_over():
                if not (way := self._next_way(budget)):
                    return
                self._step(way)
            for news in post.trade(self._news(post)):
                self._hear(news)

    def _next_way(self, budget: Budget) -> str | None:
        shares = {way: share for way, share in self._shares.items() if way not in self._ended}
        if self._oracle.trust is not Trust.GUESS:
            shares.pop(WALK, None)
        if not self._ways.has_climbed and RESTRUCTURE in shares:  # small savings can wait for that
            shares = {way: shares[way] for way in shares.keys() & {RESTRUCTURE, GATHER}}
        if GATHER in shares and self._must_gather(budget):
            return GATHER
        if GATHER in shares and not self._evidence.gatherer.has_enough:
            shares[GATHER] = SHARE_IF_TOO_FEW
        elif shares.keys() <= {GATHER}:
            return None

        def turn(way: str) -> float:
            tally = self._ways.statistics[way]
            return tally.work / shares[way] / (1 + min(tally.gains, MOST_GAINS) / MOST_GAINS)

        return min(sorted(shares), key=turn)

    def _must_gather(self, budget: Budget) -> bool:
        pool, is_listed = self._evidence.pool, self._evidence.whole
        share = OPENING_IF_LISTED if is_listed else OPENING_IF_LOPSIDED if pool.usual else OPENING
        has_plenty = len(pool.samples) >= OPENING_INPUTS and not (pool.usual or is_listed)
        if self._budget.used() < share * self._budget.size and not has_plenty:
            self._ways.statistics[GATHER].work = 0
            return True
        return 0 < budget.left() < CLOSING * budget.size

    def _step(self, way: str) -> None:
        tally, best = self._ways.statistics[way], self._versions.best
        used, tried = self._budget.used(), self._oracle.tried
        if way not in self._running:
            self._running[way] = self._ways.started(way)
        has_ended = next(self._running[way], self) is self
        if way == GATHER:
            self._take_stock()
            most = (self._evidence.whole or 0) + MOST_INPUTS
            has_ended |= len(self._evidence.pool.samples) > most
        if has_ended:
            self._ended.add(way)
            del self._running[way]
        self._budget.spend(COST_OF_A_STEP)
        tally.work += self._budget.used() - used
        tally.tries += self._oracle.tried - tried
        if self._versions.best.size < best.size:
            tally.gains += 1
            self._ways.statistics[self._versions.best.step].gains += 1
            self._note_best(way)

    def _note_best(self, way: str = "") -> None:
        self._ended &= {GATHER}
        if way != POLISH:  # it was at work on the old one
            self._running.pop(POLISH, None)
        self._on_best(self._versions.best.size)

    def _take_stock(self) -> None:
        """After new inputs: they may unlock bolder changes, or refute the best."""
        self._oracle.take_stock()
        best = self._versions.best
        self._versions.recheck(self._budget.next(ROUND))
        if self._trust < self._oracle.trust or best.is_wrong:
            self._ways.rewriter.forget()
            self._ended &= {GATHER}
        self._trust = self._oracle.trust

    def _news(self, post: Post) -> News:
        gatherer, best = self._evidence.gatherer, self._versions.best
        samples, gatherer.news = gatherer.news, []
        steps, self._told = best.steps() if best is not self._told else [], best
        counts = self._oracle.tried, gatherer.answerer.left_out
        return News(samples, steps, post.share.core, *counts, dict(self._ways.rewriter.errors))

    def _hear(self, news: News) -> None:
        self._others[news.core] = news
        self._ways.rewriter.errors |= news.errors
        self._evidence.pool.add(news.samples)
        if self._versions.adopt(news.best):
            self._told = self._versions.best
            self._note_best()
        if news.samples:
            self._take_stock()
