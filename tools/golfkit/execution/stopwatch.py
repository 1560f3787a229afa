"""The time that a run is charged for: computing and waiting, but not queueing for a core.

So a busy machine, or Ctrl-Z, costs an entry nothing, while one that sleeps for ever still ends.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache

TICK = 0.025


@dataclass(frozen=True)
class Laps:
    """For a process that makes many calls: the watch starts again whenever `count` changes.

    Such a process limits each call's computing itself. `grace` is for its own work between calls.
    """

    count: Callable[[], int] = int
    grace: float = 0


@dataclass(eq=False)
class Stopwatch:
    pid: int
    limit: float
    laps: Laps
    on_expiry: Callable[[], None]
    expired: bool = False
    _looked: float = field(default_factory=time.monotonic)
    _lap: int = 0
    _used: float = 0
    _computing: float = 0
    _waiting: float = 0

    @contextmanager
    def running(self) -> Iterator[None]:
        _running.add(self)
        _timekeeper().set()
        try:
            yield
        finally:
            _running.discard(self)

    def look(self) -> None:
        if (gap := time.monotonic() - self._looked) < TICK:  # most runs end before a first look
            return
        import psutil

        try:
            process = psutil.Process(self.pid)
            status, used = process.status(), sum(process.cpu_times()[:2])
        except psutil.Error:  # the run has just ended
            return
        if status == psutil.STATUS_RUNNING:
            self._computing += min(used - self._used, gap)
        elif status != psutil.STATUS_ZOMBIE:
            self._waiting += min(gap, 3 * TICK)  # after a long gap, the harness was stopped
        self._looked, self._used = self._looked + gap, used
        if (lap := self.laps.count()) != self._lap:
            self._lap, self._computing, self._waiting = lap, 0, 0
        if self._waiting + max(0, self._computing - self.laps.grace) >= self.limit:
            self.expired = True
            self.on_expiry()


_running: set[Stopwatch] = set()


@cache
def _timekeeper() -> threading.Event:
    """One thread looks at every watch. It rests until the event is set."""
    has_work = threading.Event()

    def keep_time() -> None:
        while has_work.wait():
            has_work.clear()
            while _running:
                time.sleep(TICK)
                for watch in _running.copy():
                    with suppress(OSError):  # its files have just gone
                        watch.look()

    threading.Thread(target=keep_time, daemon=True).start()
    return has_work
