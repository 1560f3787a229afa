"""The case format of programs and animations: CASE.in, CASE.args and CASE.out."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from golfkit.case import Case, Input
from golfkit.compare import Comparison
from golfkit.errors import GolfError
from golfkit.files import FILE_LIMIT, decode, read_text, shown, too_large
from golfkit.json_values import parse_json
from golfkit.kattis import Package

SUFFIXES = (".in", ".args", ".argv", ".out", ".ans")
# Far below what any system lets a command line hold.
ARGS_LIMIT = 100_000


@dataclass(frozen=True)
class TextCaseFile:
    """The files that share a stem and make one case."""

    name: str
    parts: dict[str, Path]  # by suffix
    exact: bool
    package: Package | None = None

    @property
    def path(self) -> Path:
        """The file that stands for the case in reports."""
        return next(self.parts[suffix] for suffix in SUFFIXES if suffix in self.parts)

    @property
    def output_path(self) -> Path:
        """Where the expected output is, or would go."""
        unwritten = self.path.with_name(self.name.rpartition("/")[2] + ".out")
        return self.parts.get(".ans") or self.parts.get(".out") or unwritten

    @property
    def comparison(self) -> Comparison | None:
        """The case's own, where its package decides."""
        is_own = self.package and not self.package.overruled
        return self.package.comparison(self.path) if self.package and is_own else None

    def load(self) -> list[Case]:
        given, expected = self.read_input(), self.read_expected()
        return [Case(shown(self.path), given, expected, self.path, self.comparison)]

    def read_input(self) -> Input:
        stdin = read_text(self.parts[".in"]) if ".in" in self.parts else ""
        return Input(with_final_newline(stdin), self._read_args(), self._read_files())

    def _read_args(self) -> tuple[str, ...]:
        lines, listed = self.parts.get(".args"), self.parts.get(".argv")
        if lines and listed:
            raise GolfError(f"{shown(lines)} and {listed.name} both give arguments; keep only one")
        if lines:
            return checked_args(_lines(read_text(lines)), shown(lines))
        if listed:
            return checked_args(parse_json(read_text(listed), shown(listed)), shown(listed))
        words = self.package.arguments(self.path) if self.package else ()
        return checked_args(words, shown(self.path))

    def _read_files(self) -> tuple[tuple[str, bytes], ...]:
        folder = self.path.with_suffix(".files")
        if not folder.is_dir():
            return ()
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        if sum(path.stat().st_size for path in paths) > FILE_LIMIT:
            raise too_large(shown(folder))
        return tuple((str(path.relative_to(folder)), path.read_bytes()) for path in paths)

    def read_expected(self) -> str:
        if not self.output_path.exists():
            raise GolfError(
                f"{shown(self.path)} has no {self.output_path.name}; write one or run `golf regen`"
            )
        expected = read_text(self.output_path, exact=self.exact)
        # In a package a .out beside the .ans is only for display.
        has_twin = {".out", ".ans"} <= self.parts.keys() and not self.package
        if has_twin and expected != read_text(self.parts[".out"], exact=self.exact):
            raise GolfError(f"{shown(self.parts['.out'])} and its .ans differ; keep only one")
        # Under exact comparison the final newline is part of the answer.
        return expected if self.exact else with_final_newline(expected)


def with_final_newline(text: str) -> str:
    return text + "\n" if text and not text.endswith("\n") else text


def checked_args(args: Any, name: str) -> tuple[str, ...]:
    """The arguments, provided that a program can be given them and a file can keep them."""
    if not isinstance(args, list | tuple) or not all(isinstance(arg, str) for arg in args):
        raise GolfError(f"{name} must hold its arguments as a list of strings")
    text = "".join(f"{arg}\n" for arg in args)
    if "\0" in text:
        raise GolfError(f"{name} holds a NUL, which no argument can; save it as UTF-8 text")
    if (data := text.encode(errors="replace")).decode() != text:
        raise GolfError(f"{name} holds an argument that is not UTF-8 text")
    if len(data) > ARGS_LIMIT:
        raise GolfError(f"{name} is over the limit of {ARGS_LIMIT:,} bytes of arguments; split it")
    return tuple(args)


def format_args(args: Sequence[str]) -> tuple[str, bytes]:
    """The suffix and the bytes of a file for them: one a line, if they read back so."""
    lines = "".join(f"{arg}\n" for arg in args).encode()
    if _lines(decode(lines, "")) == [*args]:
        return ".args", lines
    return ".argv", f"{json.dumps(args, ensure_ascii=False)}\n".encode()


def _lines(text: str) -> list[str]:
    return with_final_newline(text).split("\n")[:-1]
