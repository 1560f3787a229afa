"""An input, and a case: an input with its right answer."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Input:
    """What a solution is given. `args` are a program's strings or a function's JSON values."""

    stdin: str = ""
    args: tuple[Any, ...] = ()

    def key(self) -> str:
        """A hashable stand-in, equal only for inputs that a solution cannot tell apart."""
        return json.dumps([self.stdin, self.args])


@dataclass(frozen=True)
class Case:
    """`expected` is text for a program or an animation, and a JSON value for a function."""

    name: str
    input: Input
    expected: Any
    path: Path | None = None  # a generated case has no file
