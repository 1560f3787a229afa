"""How much work a search may do, counted in tries. Searches read the clock here and nowhere else.

A try is about the work of running one candidate. A budget is either *counted*, when a search says
what it has spent and so repeats exactly, or *timed*, when the clock spends it at a fixed rate.
"""

import math
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

TRIES_A_SECOND = 2500  # on one core
CORES_IF_COUNTED = 2  # however many there are, so that a search repeats on any machine
STEPS_A_TRY = 2000  # lines that a program runs


@dataclass
class Meter:
    """What all the parts of one budget share."""

    is_counted: bool
    spent: float = 0
    interrupted_at: float = math.inf

    def reading(self) -> float:
        return self.spent if self.is_counted else time.monotonic() * TRIES_A_SECOND


@dataclass(frozen=True)
class Budget:
    meter: Meter
    start: float
    end: float
    grace: float = 0  # how far it goes on after Ctrl-C

    @staticmethod
    def timed(seconds: float) -> "Budget":
        now = (meter := Meter(is_counted=False)).reading()
        return Budget(meter, now, now + seconds * TRIES_A_SECOND)

    @staticmethod
    def counted(tries: float) -> "Budget":
        return Budget(Meter(is_counted=True), 0, tries)

    @property
    def is_counted(self) -> bool:
        return self.meter.is_counted

    @property
    def is_interrupted(self) -> bool:
        return self.meter.interrupted_at < math.inf

    @property
    def size(self) -> float:
        return self.end - self.start

    def used(self) -> float:
        return self.meter.reading() - self.start

    def left(self) -> float:
        return min(self.end, self.meter.interrupted_at + self.grace) - self.meter.reading()

    def is_over(self) -> bool:
        return self.left() <= 0

    def seconds_left(self) -> float:
        """For work in another process, which has to stop by itself."""
        return math.inf if self.is_counted else self.left() / TRIES_A_SECOND

    def spend(self, tries: float) -> None:
        self.meter.spent += tries

    def cost(self, seconds: float, steps: int) -> float:
        """In tries, of a run that took so long and so many steps."""
        return steps / STEPS_A_TRY if self.is_counted else seconds * TRIES_A_SECOND

    def next(self, tries: float) -> "Budget":
        """So many from now, or what is left if that is fewer."""
        now = self.meter.reading()
        return replace(self, start=now, end=min(self.end, now + tries))

    def part(self, share: float) -> "Budget":
        """This share of what is left."""
        return self.next(share * max(self.left(), 0))

    def at_least(self, tries: float) -> "Budget":
        """What is left, or so many from now if that is more: for work that has to be done."""
        now = self.meter.reading()
        return replace(self, start=now, end=max(self.end, now + tries))

    def with_grace(self, tries: float) -> "Budget":
        return replace(self, grace=tries)

    def interrupt(self) -> None:
        self.meter.interrupted_at = min(self.meter.interrupted_at, self.meter.reading())

    @contextmanager
    def ended_by_ctrl_c(self) -> Iterator[None]:
        """The first Ctrl-C ends the budget; a second one stops at once."""

        def handle(*_: object) -> None:
            self.interrupt()
            signal.signal(signal.SIGINT, signal.default_int_handler)

        earlier = signal.signal(signal.SIGINT, handle)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, earlier)
