"""What a packer is."""

import ast
from collections.abc import Callable
from typing import NamedTuple

from golfkit.budget import Budget


class Task(NamedTuple):
    text: str
    keep: frozenset[str]  # the names that it must go on defining
    seed: int


class Search(NamedTuple):
    """For a packer under which the shortest text need not pack the smallest."""

    estimate: Callable[[str], int]  # of the size that a text would reach; it takes microseconds
    run: Callable[[Task, Budget], bytes]


class Packer(NamedTuple):
    summary: str  # shown beside what it saved
    pack: Callable[[str], bytes]
    unpack: Callable[[ast.expr], str | bytes | None]  # what this argument of `exec` holds, if known
    search: Search | None = None
