"""The interface of a challenge's check.py, which defines `check(attempt) -> Ruling`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

Output = TypeVar("Output")

ROWS = 60  # the height of an animation's window, unless a checker asks for another


@dataclass(frozen=True)
class Frame:
    """The screen, trimmed, and the seconds for which it stays: None if the program then ends."""

    screen: str
    pause: float | None


class Recording(Protocol):
    """All that an animation sent to its terminal."""

    def frames(self, rows: int = ROWS) -> Iterator[Frame]:
        """The screen at each pause, and at the end if it changed after the last pause."""

    def lines_per_frame(self) -> int:
        """The most line feeds between two pauses: about the height that scrolling assumes."""


@dataclass(frozen=True)
class Attempt(Generic[Output]):
    """One run to rule on.

    For a program both outputs are text, and for a function both are JSON values. For an
    animation `expected` is a list of `Frame` and `actual` is a `Recording`.
    """

    stdin: str
    args: tuple[Any, ...]
    expected: Any
    actual: Output
    source: bytes
    run: Callable[[bytes], Output] | None = None  # the output of other code on the same input


@dataclass(frozen=True)
class Ruling:
    accepted: bool
    reason: str = ""
    exhibit: tuple[str, str] | None = None
    rows: int | None = None


def accept(rows: int | None = None) -> Ruling:
    """Pass the output. `rows` is the window height in which an animation should be played."""
    return Ruling(True, rows=rows)


def reject(reason: str, exhibit: tuple[str, str] | None = None) -> Ruling:
    """Refuse the output. `exhibit` is an expected and an actual text to show side by side."""
    return Ruling(False, reason, exhibit)
