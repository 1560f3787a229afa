"""The search for the shortest expression, on all cores."""

import queue
import sys
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from golfkit.formula import stores, tuning
from golfkit.formula.bank import Bank
from golfkit.formula.contexts import Contexts
from golfkit.formula.fits import fits
from golfkit.formula.jobs import Rota, jobs_for
from golfkit.formula.joins import joins
from golfkit.formula.matchers import BareMatcher, Matcher, matchers_for
from golfkit.formula.operators import bracketed
from golfkit.formula.rating import RatedFamily, rated_families
from golfkit.formula.table import Rules, Table, prepared
from golfkit.formula.window import NO_WINDOW, window_for

NO_RULES = Rules()


@dataclass(frozen=True)
class Answer:
    expression: str
    length: int
    seconds: float


def shortest(
    table: Table,
    rules: Rules = NO_RULES,
    *,
    seconds: float = 10,
    cores: int = 1,
    shorter_than: int | None = None,
    on_answer: Callable[[Answer], None] = lambda answer: None,
    on_wait: Callable[[], None] = lambda: None,
) -> list[Answer]:
    """The answers that were found, the shortest first. Each has been checked in real Python.

    It returns early if nothing shorter is left to try. Only with `shorter_than` can there be none.
    """
    search = _FormulaSearch(prepared(table, rules), rules, seconds, shorter_than or sys.maxsize)
    threads = [threading.Thread(target=search.work, daemon=True) for _ in range(cores)]
    answers, working = list[Answer](), cores
    try:
        for thread in threads:
            thread.start()
        while working:
            on_wait()
            with suppress(queue.Empty):
                match search.news.get(timeout=0.1):
                    case Answer() as answer:
                        answers.insert(0, answer)
                        on_answer(answer)
                    case Exception() as error:
                        raise error
                    case None:
                        working -= 1
    finally:
        search.end = 0
    return answers


class _Over(Exception):
    pass


class _FormulaSearch:
    """Threads take turns at the jobs. One at a time builds a level or a layer, which adds more."""

    def __init__(self, table: Table, rules: Rules, seconds: float, best: int) -> None:
        self.table, self.rules, self.best = table, rules, best
        self.start = time.monotonic()
        self.end = self.start + seconds
        self.news: queue.SimpleQueue[Answer | Exception | None] = queue.SimpleQueue()
        np.empty(tuning.HEAP, np.uint8)
        self._bank = Bank(table, rules, window := window_for(table))
        self._contexts = None if window is NO_WINDOW else Contexts(self._bank, rules.binding)
        self._bare = BareMatcher(table, rules.binding)
        # Contexts see only small results, and a large one may have the right remainder.
        self._needs_bare = not self._contexts or table.match == "modulo"
        self._matchers: list[Matcher] = [self._bare] if self._needs_bare else []
        self._families: list[RatedFamily] = []
        self._rota, self._layer_seconds = Rota(self._is_live, lambda: self.best), 0.0
        self._answering, self._growing = threading.Lock(), threading.Lock()
        self._offer_written(stores.without_index(table))

    def work(self) -> None:
        try:
            while True:
                self._tick()
                if not (self._grow_if_due() or self._rota.take_turn(self._offer)):
                    if not (self._growing.locked() or self._growths()) and self._rota.is_empty:
                        break
                    time.sleep(tuning.TURN_SECONDS)
        except _Over:
            pass
        except Exception as error:
            self.news.put(error)
        self.news.put(None)

    def _tick(self) -> None:
        if time.monotonic() > self.end:
            raise _Over

    def _offer(self, texts: Iterable[str]) -> None:
        for text in texts:
            if len(text) < self.best and self.table.is_met_by(text):
                with self._answering:
                    if len(text) < self.best:
                        self.best = len(text)
                        self.news.put(Answer(text, len(text), time.monotonic() - self.start))

    def _offer_written(self, found: Iterable[stores.Written]) -> None:
        self._offer(sorted((bracketed(*each, self.rules.binding) for each in found), key=len))

    def _growths(self) -> list[tuple[float, Callable[[], None]]]:
        """What could be built next and might help, with the seconds that each would take."""
        bank, contexts, longest, growths = self._bank, self._contexts, self.best - 1, []
        # Jobs cover two bytes past the bank, once contexts can hold any shorter operand.
        uses_contexts = contexts and longest > tuning.LONGEST_SIBLING
        covered = 2 if uses_contexts and not self._needs_bare else 0
        if bank.depth < min(longest - covered, tuning.DEEPEST_BANK):
            growths.append((bank.seconds_to_grow, self._grow_bank))
        if contexts and uses_contexts:
            has_siblings = bank.depth >= min(contexts.depth, tuning.LONGEST_SIBLING)
            if has_siblings and contexts.depth < min(longest // 2 + 2, tuning.LONGEST_CONTEXT):
                growths.append((tuning.LAYER_GROWTH * self._layer_seconds, self._grow_contexts))
        left = self.end - time.monotonic()
        return [each for each in growths if each[0] < left / 2]

    def _grow_if_due(self) -> bool:
        if not self._growing.acquire(blocking=False):
            return False
        try:
            if not (growths := self._growths()):
                return False
            seconds, grow = min(growths, key=lambda each: each[0])
            is_due = seconds < self._rota.seconds + tuning.FREE_SECONDS or self._rota.is_empty
            if is_due:
                grow()
            return is_due
        finally:
            self._growing.release()

    def _grow_bank(self) -> None:
        level = self._bank.grow(self._tick)
        for binding in level.bindings:
            for family in level.where(level.binding == binding, binding):
                self._offer(self._bare.catch(family, self.best - 1 - level.length))
        for solve in (stores.bit_tables, stores.look_ups, fits, joins):
            self._tick()
            self._offer_written(solve(self._bank, self.best))
        if self.best > level.length + 1:
            new = [each for each in rated_families(self._bank) if self._is_live(each)]
            self._families = [*filter(self._is_live, self._families), *new]
            self._add_jobs(new, self._matchers)

    def _grow_contexts(self) -> None:
        assert self._contexts
        start = time.thread_time()
        self._contexts.grow(self._tick)
        self._layer_seconds = time.thread_time() - start
        new = [*matchers_for(self._contexts.layers, self._bank.window)]
        self._matchers += new
        self._add_jobs(self._families, new)

    def _add_jobs(self, some: Sequence[RatedFamily], matchers: Sequence[Matcher]) -> None:
        self._rota.add(job for rated in some for job in jobs_for(rated, matchers, self.best))

    def _is_live(self, rated: RatedFamily, added: int = 0) -> bool:
        length = rated.family.length
        is_banked = rated.is_bankable and length <= self._bank.depth
        return length + added < self.best and not is_banked
