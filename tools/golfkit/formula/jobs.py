"""Sharing time among thousands of jobs, each in proportion to its worth."""

import heapq
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from golfkit.formula import tuning
from golfkit.formula.families import Product
from golfkit.formula.matchers import ContextMatcher, Matcher
from golfkit.formula.rating import RatedFamily
from golfkit.formula.remainders import caught_by_sieving


@dataclass(eq=False, slots=True)
class Pairing:
    """One family in one matcher."""

    rated: RatedFamily
    matcher: Matcher
    worth: float
    spent: float = tuning.TURN_SECONDS

    def steps(self, best: Callable[[], int]) -> Iterator[Iterable[str]]:
        family, matcher = self.rated.family, self.matcher
        if (
            self.rated.is_sieved
            and isinstance(matcher, ContextMatcher)
            and isinstance(family, Product)
        ):
            yield from caught_by_sieving(family, matcher, best() - 1 - family.length)
            return
        for piece in family.pieces(tuning.PIECE * min(matcher.words, 4) // matcher.words):
            yield matcher.catch(piece, best() - 1 - family.length)


def jobs_for(rated: RatedFamily, matchers: Iterable[Matcher], best: int) -> Iterator[Pairing]:
    family = rated.family
    cost = tuning.WORDS_TO_FETCH if rated.is_stored else tuning.WORDS_TO_COMPUTE
    for matcher in matchers:
        length = family.length + matcher.length
        if length < best and (odds := matcher.worth(family.binding, family.uses)):
            odds *= rated.quality / tuning.BYTE_IS_WORTH**length
            yield Pairing(rated, matcher, odds / (cost + matcher.words))


class Rota:
    """Any thread may take a turn."""

    def __init__(
        self, is_live: Callable[[RatedFamily, int], bool], best: Callable[[], int]
    ) -> None:
        self._is_live, self._best = is_live, best
        self._waiting: list[tuple[float, int, Pairing]] = []
        self._paused: dict[Pairing, Iterator[Iterable[str]]] = {}
        self._order, self._lock, self._running = count(), threading.Lock(), 0
        self.seconds = 0.0

    @property
    def is_empty(self) -> bool:
        with self._lock:
            return not (self._waiting or self._running)

    def add(self, jobs: Iterable[Pairing]) -> None:
        entries = [*map(self._entry, jobs)]
        with self._lock:
            self._waiting += entries
            heapq.heapify(self._waiting)

    def _entry(self, job: Pairing) -> tuple[float, int, Pairing]:
        return job.spent / job.worth, next(self._order), job

    def take_turn(self, offer: Callable[[Iterable[str]], None]) -> bool:
        """False if no job is waiting."""
        if not (taken := self._next()):
            return False
        (job, steps), start, is_done = taken, time.monotonic(), True
        for texts in steps:
            offer(texts)
            if time.monotonic() - start > tuning.TURN_SECONDS:
                is_done = False
                break
        seconds = time.monotonic() - start
        job.spent += seconds
        with self._lock:
            self.seconds, self._running = self.seconds + seconds, self._running - 1
            if not is_done:
                self._pause(job, steps)
        return True

    def _next(self) -> tuple[Pairing, Iterator[Iterable[str]]] | None:
        with self._lock:
            while self._waiting:
                job = heapq.heappop(self._waiting)[2]
                steps = self._paused.pop(job, None)
                if job.worth and self._is_live(job.rated, job.matcher.length):
                    self._running += 1
                    return job, steps or job.steps(self._best)
        return None

    def _pause(self, job: Pairing, steps: Iterator[Iterable[str]]) -> None:
        heapq.heappush(self._waiting, self._entry(job))
        self._paused[job] = steps
        if len(self._paused) > tuning.MOST_PAUSED:  # each holds its arrays
            least = min(self._paused, key=lambda each: each.worth)
            del self._paused[least]
            least.worth = 0
