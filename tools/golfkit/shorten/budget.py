"""The time that a search has, and the Ctrl-C that cuts it short."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager

SECONDS_AFTER_INTERRUPT = 3


class Budget:
    def __init__(self, seconds: float) -> None:
        self.seconds, self.started = seconds, time.monotonic()
        self.end = self.started + seconds
        self.interrupted = False

    def after(self, share: float) -> float:
        """The time on the monotonic clock when this share more of the whole will have gone."""
        return time.monotonic() + min(share * self.seconds, max(0, self.left()) / 2)

    def left(self) -> float:
        return self.end - time.monotonic()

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
