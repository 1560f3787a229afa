"""An input, and a case: an input with its right answer."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from golfkit.errors import GolfError

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

NO_OUTPUT = object()  # what a case expects until it has been answered


@dataclass(frozen=True)
class Input:
    """What a solution is given. `args` are a program's strings or a function's JSON values."""

    stdin: str = ""
    args: tuple[Any, ...] = ()
    files: tuple[tuple[str, bytes], ...] = ()  # laid in a program's working folder

    def key(self) -> str:
        """A hashable stand-in, equal only for inputs that a solution cannot tell apart."""
        return self.args_as_json + _encode(self.stdin) + (repr(self.files) if self.files else "")

    @cached_property
    def args_as_json(self) -> str:
        return _encode(self.args)


@dataclass(frozen=True)
class Case:
    """`expected` is text for a program or an animation, and a JSON value for a function."""

    name: str
    input: Input
    expected: Any
    path: Path | None = None  # a generated case has no file


class CaseFile(ABC):
    """One file of cases, or the files that share a stem and make one case."""

    name: str

    @property
    @abstractmethod
    def paths(self) -> list[Path]:
        """The first stands for the rest in reports."""

    @property
    def path(self) -> Path:
        return self.paths[0]

    @property
    def output_path(self) -> Path:
        """Where the expected outputs are, or would go."""
        return self.path

    @abstractmethod
    def read(self) -> list[Case]:
        """The cases, some perhaps still without an output."""

    @abstractmethod
    def with_outputs(self, outputs: Mapping[str, Any]) -> bytes:
        """The bytes for `output_path`, with the outputs of the named cases replaced."""

    def load(self) -> list[Case]:
        cases = self.read()
        for case in cases:
            if case.expected is NO_OUTPUT:
                lacked = '"output"' if self.output_path == self.path else self.output_path.name
                raise GolfError(f"{case.name} has no {lacked}; write one or run `golf regen`")
        return cases
