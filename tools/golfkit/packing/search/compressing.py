"""The search itself: annealing by a library's quick estimate, and then by our own coder."""

import random
from functools import lru_cache
from typing import NamedTuple

from golfkit.budget import Budget
from golfkit.packing.deflate import libraries, plans
from golfkit.packing.deflate.header import ALWAYS_ESCAPED
from golfkit.packing.deflate.parsing import Matches
from golfkit.packing.deflate.plans import Plan
from golfkit.packing.deflate.writing import written
from golfkit.packing.packer import Task
from golfkit.packing.search.drafts import Draft, Drafts
from golfkit.packing.search.moves import Moves
from golfkit.packing.wrapping import quoted

# The result changes little with any of these. A heat is the mean loss allowed to a step, in bits.
SHARE_FOR_ESTIMATES = 0.35
MOST_RUNS, TRIES_A_NAME = 4, 20  # a long program gets one slow run, not several hasty ones
HOT, COLD = 4, 0.9
FINALISTS = (4, 2, 1)  # drafts that our coder works on, in rounds of equal time
CODING_HEAT = 2.5  # wandering also draws new lots for the escapes
ODDS_OF_NEW_TEXT = 0.55  # rather than of new codes for the same one
SCREENING_HEAT, MOST_SCREENED = 7, 30  # the estimate picks the texts that are worth coding
GRACE = 1500  # tries
COST_OF_AN_ESTIMATE, COST_OF_CODING = 0.15, 20
LONG_STREAM = 600  # bytes, from which triple quotes may pay
ESTIMATES_KEPT = 4000


class Coded(NamedTuple):
    draft: Draft
    text: Matches
    plan: Plan


def smallest_stream(task: Task, budget: Budget) -> bytes:
    """A version of the program, deflated, that is as short a string literal as could be found."""
    drafts = Drafts(task.text, task.keep)
    search = _Search(drafts, random.Random(task.seed))
    starts = search.estimated(budget.part(SHARE_FOR_ESTIMATES))
    if budget.is_over():  # by Ctrl-C; our coder's first moments gain the most
        budget = budget.with_grace(GRACE)
    # Our coder writes one block, and a long text may do better with several.
    streams = [*libraries.streams(starts[0].printed())]
    field = [search.coded(each) for each in starts if not budget.is_over()]
    for done, size in enumerate(FINALISTS):
        stage = budget.part(1 / (len(FINALISTS) - done))
        field = sorted(field, key=lambda each: each.plan.bits)[:size]
        for at, coded in enumerate(field):
            field[at] = search.refined(coded, stage.part(1 / (len(field) - at)), budget)
    return min(filter(None, [search.stream, *streams]), key=_literal_size)


def _literal_size(stream: bytes) -> int:
    return len(quoted(stream.decode("latin-1"))) - len('""')


class _Search:
    def __init__(self, drafts: Drafts, chance: random.Random) -> None:
        self.stream = b""  # the best so far
        self._size = 2**30
        self._drafts, self._chance, self._moves = drafts, chance, Moves(drafts, chance)
        self._bits = lru_cache(ESTIMATES_KEPT)(libraries.bits)

    def _estimate(self, draft: Draft) -> int:
        return self._bits(draft.printed())

    def _allowance(self, heat: float) -> float:
        return heat * self._chance.expovariate(1)

    def estimated(self, budget: Budget) -> list[Draft]:
        """The best draft of each run, the best first."""
        drafts, found = self._drafts, []
        start = min(drafts.first, drafts.without_aliases, key=self._estimate)
        affordable = budget.left() / TRIES_A_NAME / (len(start.shape.names_at) + 1)
        for left in range(max(1, min(MOST_RUNS, int(affordable))), 0, -1):
            # An alias that pays under the first names may not under better ones.
            draft = drafts.without_aliases if left == MOST_RUNS else start
            found.append(self._annealed(draft, budget.part(1 / left)))
            start = min(start, *found, key=self._estimate)
        return sorted(found, key=self._estimate)

    def _annealed(self, draft: Draft, budget: Budget) -> Draft:
        bits = self._estimate(draft)
        best, least = draft, bits
        while not budget.is_over():
            budget.spend(COST_OF_AN_ESTIMATE)
            if (other := self._moves.step(draft)) is draft:
                continue
            done = min(budget.used() / max(budget.size, 1), 1)
            if (its := self._estimate(other)) <= bits + self._allowance(HOT * (COLD / HOT) ** done):
                draft, bits = other, its
                if bits <= least:
                    best, least = draft, bits
        return best

    def coded(self, draft: Draft, like: Plan | None = None) -> Coded:
        text = Matches(draft.printed())
        return Coded(draft, text, plans.first_plan(text, like))

    def refined(self, coded: Coded, budget: Budget, whole: Budget) -> Coded:
        """A stream that is being written when this part ends may go on until the whole does."""
        best = other = coded
        while not budget.is_over():
            budget.spend(COST_OF_CODING)
            self._write(other, whole)
            if self._chance.random() < ODDS_OF_NEW_TEXT:
                other = self.coded(self._nearby(coded.draft), coded.plan)
            else:
                other = coded._replace(plan=plans.varied(coded.text, coded.plan, self._chance))
            if other.plan.bits <= coded.plan.bits + self._allowance(CODING_HEAT):
                coded = other
                best = min(coded, best, key=lambda each: each.plan.bits)
        return best

    def _nearby(self, draft: Draft) -> Draft:
        bits, data = self._estimate(draft), draft.printed()
        for _ in range(MOST_SCREENED):
            other, most = self._moves.step(draft), bits + self._allowance(SCREENING_HEAT)
            if other.printed() != data and self._estimate(other) <= most:
                return other
        return draft

    def _write(self, coded: Coded, end: Budget) -> None:
        """Keep its stream for each kind of quote, if that is the shortest yet."""
        kinds = [ALWAYS_ESCAPED + b'"', ALWAYS_ESCAPED + b"'"]
        for escaped in [b"\0\r"] * (coded.plan.bits > 8 * LONG_STREAM) + kinds:
            if coded.plan.bits > 8 * (self._size - 1):
                return
            stream = written(coded.text, coded.plan, escaped, self._size - 1, end)
            if stream and (size := _literal_size(stream)) < self._size:
                self.stream, self._size = stream, size
