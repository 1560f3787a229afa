"""Runs an animation on a terminal under a virtual clock, and replays what it showed."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from golfkit.case import Input
from golfkit.frames import Frame
from golfkit.process import child, interpreter
from golfkit.process.terminal import Terminal
from golfkit.runners.limits import broken_limit, finished
from golfkit.runners.program import launch_for, staged
from golfkit.runners.screen import Emulator
from golfkit.verdict import Outcome, Run

COLUMNS = 200
ROWS = 60
MOST_FRAMES = 5000
MARK = "\0golf-pause:"  # written by inside/clock.py and inside/sleep
PAUSE = re.compile(MARK + r"(\d*\.?\d+(?:e[-+]?\d+)?|\d+\.)\0")


@dataclass(frozen=True)
class Recording:
    """All that a program sent to its terminal, with its pauses marked."""

    stream: str

    def frames(self, rows: int = ROWS) -> Iterator[Frame]:
        """The screen at each pause, and at the end if it changed after the last pause."""
        emulator = Emulator(COLUMNS, rows)
        *parts, ending = PAUSE.split(self.stream)
        screen = ""
        for text, seconds in zip(parts[::2], parts[1::2], strict=True):
            emulator.feed(text)
            screen = emulator.snapshot()
            yield Frame(screen, round(float(seconds), 3))
        emulator.feed(ending)
        if (last := emulator.snapshot()) != screen:
            yield Frame(last, None)

    def lines_per_frame(self) -> int:
        """The most line feeds between two pauses: about the height that scrolling assumes."""
        return max(len(re.findall("[\n\v\f]", text)) for text in PAUSE.split(self.stream)[::2])


def run_animation(source: bytes, given: Input, conditions: child.Conditions) -> Run:
    with staged(source) as entry, Terminal((ROWS, COLUMNS), MARK.encode(), MOST_FRAMES) as terminal:
        launch = replace(
            launch_for(entry, given),
            environment=interpreter.virtual_clock(),
            devices=[Path(os.ttyname(terminal.device))],
        )
        ending = child.run(launch, conditions, given.stdin, terminal.device, terminal.attach)
    recording = Recording(terminal.output.decode(errors="replace"))
    fault = Outcome.OUTPUT_LIMIT if terminal.flooded else broken_limit(ending)
    run = finished(recording, ending, fault, conditions)
    frames = recording.stream.count(MARK)
    # Large or slow frames reach another limit before the count of frames does.
    cut_short = fault in (Outcome.TIME_LIMIT, Outcome.OUTPUT_LIMIT) and frames > MOST_FRAMES // 10
    if terminal.too_many_marks or cut_short:
        reason = f"still going after {min(frames, MOST_FRAMES):,} frames"
        return replace(run, status=0, fault=Outcome.ENDLESS, reason=reason)
    return run
