"""What a packer is."""

import ast
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Deadline:
    moment: float  # on the monotonic clock
    is_past: Callable[[float], bool]  # true of every moment once the search is called off

    def has_come(self) -> bool:
        return self.is_past(self.moment)

    def left(self) -> float:
        return self.moment - time.monotonic()

    def with_grace(self, seconds: float) -> "Deadline":
        """So much longer though the search is called off, but no later than was planned."""
        moment = min(self.moment, time.monotonic() + seconds)
        return Deadline(moment, lambda due: time.monotonic() > due)

    def part(self, share: float) -> "Deadline":
        """When this share of what is left will have gone."""
        return Deadline(self.moment - (1 - share) * max(self.left(), 0), self.is_past)


class Task(NamedTuple):
    text: str
    keep: frozenset[str]  # the names that it must go on defining
    seed: int


class Search(NamedTuple):
    """For a packer under which the shortest text need not pack the smallest."""

    estimate: Callable[[str], int]  # of the size that a text would reach; it takes microseconds
    run: Callable[[Task, Deadline], bytes]


class Packer(NamedTuple):
    summary: str  # shown beside what it saved
    pack: Callable[[str], bytes]
    unpack: Callable[[ast.expr], str | bytes | None]  # what this argument of `exec` holds, if known
    search: Search | None = None
