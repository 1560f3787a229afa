"""A virtual clock: a pause marks the terminal's stream and returns at once."""

import os
import time

MARK = b"\0golf-pause:%r\0"


def install() -> None:
    """Patch the `time` module, before the entry can import from it."""
    terminal = os.dup(1)
    skipped = 0.0

    def sleep(seconds: float, /) -> None:
        nonlocal skipped
        if not seconds >= 0:
            raise ValueError("sleep length must be non-negative")
        skipped += seconds
        # Nothing is flushed: what is still buffered would not be on a real screen either.
        os.write(terminal, MARK % float(seconds))

    def advance(name: str) -> None:
        real, real_ns = getattr(time, name), getattr(time, f"{name}_ns")
        setattr(time, name, lambda: real() + skipped)
        setattr(time, f"{name}_ns", lambda: real_ns() + int(skipped * 1e9))

    setattr(time, "sleep", sleep)  # noqa: B010
    for name in ("time", "monotonic", "perf_counter"):
        advance(name)
