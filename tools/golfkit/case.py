"""An input, and a case: an input with its right answer."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from golfkit.compare import Comparison


@dataclass(frozen=True)
class Input:
    """What a solution is given. `args` are a program's strings or a function's JSON values."""

    stdin: str = ""
    args: tuple[Any, ...] = ()
    files: tuple[tuple[str, bytes], ...] = ()  # laid in a program's working folder

    def key(self) -> str:
        """A hashable stand-in, equal only for inputs that a solution cannot tell apart."""
        return self._key

    @cached_property
    def _key(self) -> str:
        return json.dumps([self.stdin, self.args]) + (repr(self.files) if self.files else "")


@dataclass(frozen=True)
class Case:
    """`expected` is text for a program or an animation, and a JSON value for a function."""

    name: str
    input: Input
    expected: Any
    path: Path | None = None  # a generated case has no file
    comparison: Comparison | None = None  # its own, as a case of a Kattis package has
