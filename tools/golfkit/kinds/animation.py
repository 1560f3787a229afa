"""A program that is run on a terminal under a virtual clock, and judged by what it shows."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from golfkit.checker import ROWS, Frame, Ruling, accept, reject
from golfkit.errors import GolfError
from golfkit.execution import child
from golfkit.execution.emulator import Emulator
from golfkit.execution.run import Outcome, Run, broken_limit, finished, staged
from golfkit.execution.terminal import Terminal
from golfkit.formats.case import Case, Input
from golfkit.formats.frames import describe_pause, format_frames, parse_frames
from golfkit.kinds.base import Starter
from golfkit.kinds.program import ProgramKind

COLUMNS = 200
MOST_FRAMES = 5000
MARK = "\0golf-pause:"  # written by inside/clock.py and inside/sleep
PAUSE = re.compile(MARK + r"(\d*\.?\d+(?:e[-+]?\d+)?|\d+\.)\0")

STARTER = Starter(
    "Standard input holds a number from 0 to 20. Count down from it to 0 at the top left of an\n"
    "otherwise empty screen, one number a second.\n",
    r'''"""Count down to zero, one number a second."""

import sys
import time

CLEAR_SCREEN = "\033[H\033[2J"


def main() -> None:
    start = sys.stdin.readline().strip()
    if not start.isdecimal():
        sys.exit("the line must hold one whole number")
    for number in range(int(start), -1, -1):
        print(f"{CLEAR_SCREEN}{number}")
        time.sleep(1)


if __name__ == "__main__":
    main()
''',
    'import time\nn=int(input())\nwhile~n:print(f"\\33c{n}");time.sleep(1);n-=1',
    'inputs = [f"{start}\\n" for start in range(21)]\n',
    Input("3\n"),
)


@dataclass(frozen=True)
class Stream:
    """All that a program sent to its terminal, with its pauses marked."""

    stream: str

    def frames(self, rows: int = ROWS) -> Iterator[Frame]:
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
        return max(len(re.findall("[\n\v\f]", text)) for text in PAUSE.split(self.stream)[::2])


def run_animation(source: bytes, given: Input, conditions: child.Conditions) -> Run:
    with (
        staged(source, given.files) as entry,
        Terminal((ROWS, COLUMNS), MARK.encode(), MOST_FRAMES) as terminal,
    ):
        command, device = [str(entry), *given.args], Path(os.ttyname(terminal.device))
        launch = child.Launch(command, entry.parent, virtual_clock=True, devices=[device])
        ending = child.run(launch, conditions, given.stdin, terminal.device, terminal.attach)
    recording = Stream(terminal.output.decode(errors="replace"))
    fault = Outcome.OUTPUT_LIMIT if terminal.flooded else broken_limit(ending)
    run = finished(recording, ending, fault, conditions)
    frames = recording.stream.count(MARK)
    # Large or slow frames reach another limit before the count of frames does.
    cut_short = fault in (Outcome.TIME_LIMIT, Outcome.OUTPUT_LIMIT) and frames > MOST_FRAMES // 10
    if terminal.too_many_marks or cut_short:
        reason = f"still going after {min(frames, MOST_FRAMES):,} frames"
        return replace(run, status=0, fault=Outcome.ENDLESS, reason=reason)
    return run


class Animation(ProgramKind):
    starter = STARTER
    uses_terminal = True

    def run_one(self, source: bytes, given: Input, conditions: child.Conditions) -> Run:
        return run_animation(source, given, conditions)

    def expected_from(self, output: Any) -> Any:
        return format_frames(output.frames())

    def output_from(self, case: Case) -> Any:
        frames = _expected_frames(case)
        pauses = ("" if each.pause is None else f"{MARK}{each.pause}\0" for each in frames)
        shown = (f"\33c{each.screen}{pause}" for each, pause in zip(frames, pauses, strict=True))
        return self.output_from_stream("".join(shown))

    def output_from_stream(self, written: Any) -> Any:
        return Stream(written.replace("\n", "\r\n"))

    def for_checker(self, case: Case, output: Any) -> tuple[tuple[Any, ...], Any, Any]:
        return case.input.args, _expected_frames(case), output

    def compare(self, case: Case, output: Any) -> Ruling:
        return _compare_frames(_expected_frames(case), list(output.frames()))

    def difference_lines(self, case: Case, run: Run) -> list[str]:
        return []  # a ruling brings the two screens to show

    def frames(self, output: Any, rows: int | None) -> list[Frame]:
        return list(output.frames(rows or ROWS))


def _expected_frames(case: Case) -> list[Frame]:
    try:
        return parse_frames(case.expected)
    except ValueError as error:
        raise GolfError(
            f"{case.name}: the expected output is not frames, as {error}; run `golf regen`"
        ) from None


def _compare_frames(expected: list[Frame], actual: list[Frame]) -> Ruling:
    for number, (wanted, got) in enumerate(zip_longest(expected, actual)):
        if got is None:
            return reject(f"frame {number} never shows", (wanted.screen, ""))
        if wanted is None:
            return reject(f"frame {number} is one too many", ("", got.screen))
        if wanted.screen != got.screen:
            return reject(f"frame {number} differs", (wanted.screen, got.screen))
        # Nobody can see whether a program waits before it ends.
        if wanted.pause != got.pause and number < len(expected) - 1:
            pauses = f"expected '{describe_pause(wanted.pause)}', got '{describe_pause(got.pause)}'"
            return reject(f"frame {number} has a wrong pause: {pauses}", (got.screen, got.screen))
    return accept()


kind = Animation
