"""Stops code in the warm interpreter once it has used its time, or its steps."""

import signal
import sys
import time
from collections.abc import Callable
from typing import Any

TICK = 0.0005
KILL_MARGIN = 0.015
FAILED = object()


def now() -> float:
    """The real time: an animation's `time.monotonic` counts the pauses that were skipped."""
    return time.clock_gettime(time.CLOCK_MONOTONIC)


class Overdue(BaseException):
    """The candidate has used its time."""


class Timer:
    """Stops a candidate by its processor time, which a busy machine does not stretch."""

    def __init__(self) -> None:
        self.running = self.overdue = False
        self.error: BaseException | None = None  # the last that an action raised
        self.allowed = self.started = self.started_on_wall = 0.0
        # What one input may take, so that time saved on quick ones cannot hide a slow one.
        self.for_input = self.input_started = self.last_tick = 0.0
        signal.signal(signal.SIGALRM, self._tick)

    def start(self, allowed: float) -> None:
        self.allowed, self.overdue = allowed, False
        self.started, self.started_on_wall = time.thread_time(), now()
        self.for_input, self.input_started, self.last_tick = allowed, 0, 0
        self.extend(0)
        signal.setitimer(signal.ITIMER_REAL, TICK, TICK)

    def extend(self, seconds: float) -> None:
        """A loop in C, or one that catches everything, ignores the tick; SIGPROF ends it."""
        self.allowed += seconds
        signal.setitimer(signal.ITIMER_PROF, max(0, self.allowed - self.used()) + KILL_MARGIN)

    def used(self) -> float:
        return time.thread_time() - self.started

    def stop(self) -> None:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.setitimer(signal.ITIMER_PROF, 0)

    def allow(self, seconds: float, grace: float) -> None:
        """For the next input."""
        self.allowed += seconds
        self.for_input, self.input_started = grace + seconds, -1
        if seconds > TICK:
            self.extend(0)

    def guarded(self, action: Callable[..., Any], *arguments: Any) -> Any:
        """What the action gives, or FAILED."""
        try:
            try:
                self.running = True
                result = action(*arguments)
            finally:
                self.running = False
        except BaseException as error:
            self.error = error.with_traceback(None)
            return FAILED
        return FAILED if self.overdue else result

    def steps_of(self, most: int, action: Callable[..., Any], *arguments: Any) -> int:
        """How many lines the action runs: unlike its time, that is the same in every run."""
        steps = 0

        def count(frame: Any, *_: object) -> Any:
            nonlocal steps
            if frame.f_code.co_filename not in ("entry.py", "<string>"):
                return None  # a library's work depends on what it has cached
            if (steps := steps + 1) > most and self.running:
                self.overdue = True
                raise Overdue
            return count

        sys.settrace(count)
        self.guarded(action, *arguments)
        sys.settrace(None)
        return steps

    def _tick(self, *_: object) -> None:
        waited = now() - self.started_on_wall
        if self.input_started < 0:  # reading the clock for each input would cost too much
            self.input_started = self.last_tick
        self.last_tick = used = self.used()
        is_in_time = used <= min(self.allowed, self.input_started + self.for_input + TICK)
        if is_in_time and waited < 1 + 10 * self.allowed:
            self.extend(0)
        elif self.running:
            self.overdue = True
            raise Overdue
