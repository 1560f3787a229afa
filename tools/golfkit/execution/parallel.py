"""Work on all cores that can be called off at once."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
WORKERS = CORES + 1  # so that no core rests while a thread prepares a run
# Enough to keep every core busy behind one slow item, and few enough to keep memory flat.
BACKLOG = 64 * CORES


class _Batch:
    """The processes that one parallel map has running."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.stoppers: set[Callable[[], None]] = set()
        self.cancelled = False

    def cancel(self) -> None:
        with self.lock:
            self.cancelled = True
            for stop in self.stoppers:
                stop()


_worker = threading.local()


@contextmanager
def stoppable(stop: Callable[[], None]) -> Iterator[None]:
    """Have `stop` called if the map that this thread works for is called off."""
    batch: _Batch = getattr(_worker, "batch", None) or _Batch()
    with batch.lock:
        if batch.cancelled:
            raise CancelledError
        batch.stoppers.add(stop)
    try:
        yield
    finally:
        with batch.lock:
            batch.stoppers.discard(stop)


@contextmanager
def parallel_map(
    work: Callable[[Item], Result], items: Iterable[Item], abandon: threading.Event | None = None
) -> Iterator[Iterator[Result]]:
    """Lazy results, in order. Leaving the block kills whatever still runs.

    Setting `abandon` makes the wait for a result raise CancelledError.
    """
    if hasattr(_worker, "batch"):  # an outer map already fills the cores
        yield map(work, items)
        return
    batch = _Batch()
    pool = ThreadPoolExecutor(WORKERS, initializer=setattr, initargs=(_worker, "batch", batch))
    try:
        futures = _due(pool.submit(work, item) for item in items)
        yield (_result(future, abandon) for future in futures)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        batch.cancel()
        pool.shutdown()


def _due(futures: Iterator[Future[Result]]) -> Iterator[Future[Result]]:
    """The futures, each held back until it is done or the backlog behind it is full."""
    waiting: deque[Future[Result]] = deque()
    for future in futures:
        waiting.append(future)
        while waiting and (len(waiting) > BACKLOG or waiting[0].done()):
            yield waiting.popleft()
    while waiting:
        yield waiting.popleft()


def _result(future: Future[Result], abandon: threading.Event | None) -> Result:
    while abandon and not wait([future], timeout=0.05).done:
        if abandon.is_set():
            raise CancelledError
    return future.result()
