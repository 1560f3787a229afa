"""Playing frames in the user's terminal.

They are redrawn from the emulator's screen, so a program's own escape codes never get through.
"""

import time
from collections.abc import Sequence

from rich.console import Console
from rich.live import Live
from rich.text import Text

from golfkit.checker import Frame
from golfkit.display.text import escaped

NAP_SECONDS = 0.05


def _wait_until(due: float) -> None:
    """In naps, as a Ctrl-C that comes just before a sleep is only noticed when that ends."""
    while (left := due - time.monotonic()) > 0:
        time.sleep(min(left, NAP_SECONDS))


def play(frames: Sequence[Frame], speed: float) -> None:
    """Leaves the last frame on view, and the cursor back, however it ends."""
    height = max((frame.screen.count("\n") + 1 for frame in frames), default=0)
    due = time.monotonic()
    with Live(console=Console(), auto_refresh=False) as live:
        for number, frame in enumerate(frames):
            lines = [*map(escaped, frame.screen.split("\n")), *[""] * height][: height + 1]
            picture = Text("\n".join(lines), no_wrap=True, overflow="crop")
            picture.append(f"\nframe {number} of 0 to {len(frames) - 1}", "dim")
            live.update(picture, refresh=True)
            due += (frame.pause or 0) / speed
            _wait_until(due)
