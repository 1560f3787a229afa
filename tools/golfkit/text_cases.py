"""The case format of programs and animations: CASE.in, CASE.args and CASE.out."""

from dataclasses import dataclass
from pathlib import Path

from golfkit.case import Case, Input
from golfkit.errors import GolfError
from golfkit.files import read_text, shown

SUFFIXES = (".in", ".args", ".out", ".ans")
# Far below what any system lets a command line hold.
ARGS_LIMIT = 100_000


@dataclass(frozen=True)
class TextCaseFile:
    """The files that share a stem and make one case."""

    name: str
    parts: dict[str, Path]  # by suffix
    exact: bool

    @property
    def path(self) -> Path:
        """The file that stands for the case in reports."""
        return next(self.parts[suffix] for suffix in SUFFIXES if suffix in self.parts)

    @property
    def output_path(self) -> Path:
        """Where the expected output is, or would go."""
        return self.parts.get(".out") or self.parts.get(".ans") or self.path.with_suffix(".out")

    def load(self) -> list[Case]:
        return [Case(shown(self.path), self.read_input(), self.read_expected(), self.path)]

    def read_input(self) -> Input:
        stdin = read_text(self.parts[".in"]) if ".in" in self.parts else ""
        args: tuple[str, ...] = ()
        if path := self.parts.get(".args"):
            args = parse_args(read_text(path), shown(path))
        return Input(with_final_newline(stdin), args)

    def read_expected(self) -> str:
        if not self.output_path.exists():
            raise GolfError(
                f"{shown(self.path)} has no {self.output_path.name}; write one or run `golf regen`"
            )
        expected = read_text(self.output_path)
        if {".out", ".ans"} <= self.parts.keys() and expected != read_text(self.parts[".ans"]):
            raise GolfError(f"{shown(self.output_path)} and its .ans differ; keep only one")
        # Under exact comparison the final newline is part of the answer.
        return expected if self.exact else with_final_newline(expected)


def with_final_newline(text: str) -> str:
    return text + "\n" if text and not text.endswith("\n") else text


def parse_args(text: str, name: str) -> tuple[str, ...]:
    """The arguments in `text`, one a line."""
    if "\0" in text:
        raise GolfError(f"{name} holds a NUL, which no argument can; save it as UTF-8 text")
    if len(text.encode()) > ARGS_LIMIT:
        raise GolfError(f"{name} is over the limit of {ARGS_LIMIT:,} bytes of arguments; split it")
    return tuple(with_final_newline(text).split("\n")[:-1])


def format_args(args: tuple[str, ...]) -> str:
    return "".join(f"{arg}\n" for arg in args)
