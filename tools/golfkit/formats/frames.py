"""Frames, and the text that holds them in an animation's .out file."""

import re
from collections.abc import Iterable

from golfkit.checker import Frame
from golfkit.formats.compare import trimmed

HEADING = re.compile(r"^--- frame \d+, (?:then (\d+(?:\.\d+)?) s|the end) ---[ \t]*$\n?", re.M)


def describe_pause(pause: float | None) -> str:
    return "the end" if pause is None else f"then {f'{pause:.3f}'.rstrip('0').rstrip('.')} s"


def format_frames(frames: Iterable[Frame]) -> str:
    return "".join(
        f"--- frame {number}, {describe_pause(frame.pause)} ---\n{frame.screen}\n"
        for number, frame in enumerate(frames)
    )


def parse_frames(text: str) -> list[Frame]:
    """The frames in a .out file's text. Raises ValueError where it holds something else."""
    before, *parts = HEADING.split(text)
    if before.strip():
        raise ValueError("it does not begin with a heading such as `--- frame 0, then 1 s ---`")
    return [
        Frame(trimmed(screen), float(pause) if pause else None)
        for pause, screen in zip(parts[::2], parts[1::2], strict=True)
    ]
