"""The interface of a challenge's check.py, which defines `check(attempt) -> Ruling`."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Output = TypeVar("Output")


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
