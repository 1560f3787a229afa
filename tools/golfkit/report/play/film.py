"""Trimming the blank space around an animation."""

from collections.abc import Iterable

from golfkit.checker import Frame


def cropped(frames: Iterable[Frame], margin: int) -> list[Frame]:
    """The frames with at most this margin above and to the left of all that they ever show."""
    film = [(frame.screen.split("\n"), frame.pause) for frame in frames]
    filled = [(row, line) for lines, _ in film for row, line in enumerate(lines) if line]
    top = min((row for row, _ in filled), default=0)
    left = min((len(line) - len(line.lstrip(" ")) for _, line in filled), default=0)
    top, left = max(0, top - margin), max(0, left - margin)
    return [Frame("\n".join(line[left:] for line in lines[top:]), pause) for lines, pause in film]
