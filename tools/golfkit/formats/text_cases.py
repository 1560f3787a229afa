"""The case format of programs and animations: CASE.in, CASE.args and CASE.out."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from golfkit.errors import GolfError
from golfkit.formats.case import NO_OUTPUT, Case, CaseFile, Input
from golfkit.formats.compare import Comparison
from golfkit.formats.files import FILE_LIMIT, decode, read_text, shown, too_large
from golfkit.formats.json_values import parse_json
from golfkit.formats.kattis import Package
from golfkit.formats.writing import versions, write_together

SUFFIXES = (".in", ".args", ".argv", ".out", ".ans")
# Far below what any system lets a command line hold.
ARGS_LIMIT = 100_000


@dataclass(frozen=True)
class TextCaseFile(CaseFile):
    name: str
    parts: dict[str, Path]  # by suffix
    exact: bool
    package: Package | None = None

    @property
    def paths(self) -> list[Path]:
        return [self.parts[suffix] for suffix in SUFFIXES if suffix in self.parts]

    @property
    def output_path(self) -> Path:
        unwritten = self.path.with_name(self.name.rpartition("/")[2] + ".out")
        return self.parts.get(".ans") or self.parts.get(".out") or unwritten

    def read(self) -> list[Case]:
        stdin = read_text(self.parts[".in"]) if ".in" in self.parts else ""
        given = Input(with_final_newline(stdin), self._read_args(), self._read_files())
        return [Case(shown(self.path), given, self._read_expected(), self.path)]

    def with_outputs(self, outputs: Mapping[str, Any]) -> bytes:
        return _stored_output(outputs[shown(self.path)], shown(self.path), exact=self.exact)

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

    def _read_expected(self) -> Any:
        if not self.parts.keys() & {".out", ".ans"}:
            return NO_OUTPUT
        expected = read_text(self.output_path, exact=self.exact)
        # In a package a .out beside the .ans is only for display.
        has_twin = {".out", ".ans"} <= self.parts.keys() and not self.package
        if has_twin and expected != read_text(self.parts[".out"], exact=self.exact):
            raise GolfError(f"{shown(self.parts['.out'])} and its .ans differ; keep only one")
        # Under exact comparison the final newline is part of the answer.
        return expected if self.exact else with_final_newline(expected)


def save(stem: Path, case: Case, replaced: Sequence[Path], *, exact: bool) -> list[Path]:
    args_suffix, args = format_args(case.input.args)
    output = _stored_output(case.expected, stem.name, exact=exact)
    contents = {".in": case.input.stdin.encode(), args_suffix: args, ".out": output}
    files = {Path(f"{stem}{end}"): data for end, data in contents.items() if data or end == ".out"}
    write_together(dict.fromkeys(replaced) | files, versions(replaced))
    return list(files)


def _stored_output(output: str, case_name: str, *, exact: bool) -> bytes:
    """The bytes of a .out file, provided that they read back as this output."""
    data = (output if exact else with_final_newline(output)).encode(errors="replace")
    comparison = Comparison("exact" if exact else "trimmed")
    if not comparison.same_text(output, decode(data, case_name, exact=exact)):
        raise GolfError(
            f"the output for {case_name} holds a BOM, CRLF or bytes that are not UTF-8, which a"
            " .out file cannot keep; change the reference"
        )
    return data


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
