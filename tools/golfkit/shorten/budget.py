"""The one clock that all stages share, and the Ctrl-C that cuts it short."""

import math
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager

SECONDS_AFTER_INTERRUPT = 3


class Budget:
    def __init__(self, seconds: float) -> None:
        self.seconds, self.end = seconds, time.monotonic() + seconds
        self.interrupted = False

    def after(self, share: float, least: float = 0) -> float:
        """The time on the monotonic clock when this share more of the whole will have gone."""
        return time.monotonic() + max(least, min(share * self.seconds, self.left() / 2))

    def left(self) -> float:
        return self.end - time.monotonic()

    def is_past(self, moment: float) -> bool:
        """Ctrl-C makes every moment past, but for the deadline of the final check."""
        return self.interrupted or time.monotonic() > moment

    def deadline(self, *, endless: bool) -> float:
        return math.inf if endless and not self.interrupted else self.end

    def interrupt(self) -> None:
        self.interrupted = True
        self.end = min(self.end, time.monotonic() + SECONDS_AFTER_INTERRUPT)

    @contextmanager
    def ended_by_ctrl_c(self) -> Iterator[None]:
        """The first Ctrl-C leaves time for a final check; a second one stops at once."""

        def handle(*_: object) -> None:
            self.interrupt()
            signal.signal(signal.SIGINT, signal.default_int_handler)

        earlier = signal.signal(signal.SIGINT, handle)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, earlier)
