"""The frames that are worth showing."""

from collections.abc import Iterable

from golfkit.frames import Frame

BLANK_LINES_KEPT = 2


def cropped(frames: Iterable[Frame]) -> list[Frame]:
    """The frames without the blank lines that top them all, as scrolling leaves them."""
    film = list(frames)
    tops = [len(frame.screen) - len(frame.screen.lstrip("\n")) for frame in film if frame.screen]
    spare = max(0, min(tops, default=0) - BLANK_LINES_KEPT)
    return [Frame(frame.screen[spare:], frame.pause) for frame in film]
