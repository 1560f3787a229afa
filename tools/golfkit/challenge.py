"""A challenge: its solutions, its settings and the case files in its folder."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from golfkit import json_cases, text_cases
from golfkit.case import Case
from golfkit.errors import GolfError
from golfkit.files import shown
from golfkit.json_cases import JsonCaseFile
from golfkit.settings import Kind, Settings, read_settings
from golfkit.text_cases import TextCaseFile

CaseFile = TextCaseFile | JsonCaseFile
Role = Literal["entry", "reference"]

# In a Kattis package these hold validators, attachments and invalid inputs, not cases.
KATTIS_FOLDERS = frozenset(
    {
        "answer_validators",
        "attachments",
        "data",
        "generators",
        "graders",
        "include",
        "input_format_validators",
        "input_validators",
        "input_visualizer",
        "output_validator",
        "output_validators",
        "output_visualizer",
        "problem_slide",
        "problem_statement",
        "solution",
        "statement",
        "static_validator",
        "submissions",
    }
)


@dataclass(frozen=True)
class Challenge:
    root: Path
    name: str

    @property
    def folder(self) -> Path:
        return self.root / "cases" / self.name

    @property
    def entry(self) -> Path:
        return self.root / "golf" / f"{self.name}.py"

    @property
    def reference(self) -> Path:
        return self.root / "reference" / f"{self.name}.py"

    @property
    def generator(self) -> Path:
        return self.folder / "generate.py"

    @property
    def checker(self) -> Path:
        return self.folder / "check.py"

    @cached_property
    def has_checker(self) -> bool:
        return self.checker.exists()

    @cached_property
    def settings(self) -> Settings:
        return read_settings(self.folder / "challenge.toml")

    @cached_property
    def kind(self) -> Kind:
        """The kind that is set; failing that, a folder of JSON cases alone is a function's."""
        if self.settings.kind:
            return self.settings.kind
        suffixes = {path.suffix for path in _visible_files(self.folder)}
        only_json = suffixes & {*json_cases.SUFFIXES} and not suffixes & {*text_cases.SUFFIXES}
        return "function" if only_json else "program"

    def solutions(self) -> dict[Role, Path]:
        """The solutions that exist."""
        paths: dict[Role, Path] = {"entry": self.entry, "reference": self.reference}
        return {role: path for role, path in paths.items() if path.exists()}

    def source(self, role: Role) -> bytes:
        path = self.entry if role == "entry" else self.reference
        if not path.exists():
            raise GolfError(f"{self.name} has no {role}; write {shown(path)}")
        return path.read_bytes()

    def case_files(self) -> list[CaseFile]:
        """The case files, unread. Having none is an error, since nothing could then fail."""
        if found := self.find_case_files():
            return found
        raise GolfError(f"{shown(self.folder)} has no cases; add one with `golf add`")

    def cases(self) -> list[Case]:
        return [case for file in self.case_files() for case in file.load()]

    def find_case_files(self) -> list[CaseFile]:
        paths = list(_visible_files(self.folder))
        if self.kind == "function":
            self._refuse(paths, text_cases.SUFFIXES)
            found = (path for path in paths if path.suffix in json_cases.SUFFIXES)
            return [JsonCaseFile(self._case_name(path), path) for path in found]
        self._refuse(paths, (".jsonl",))
        stems: dict[str, dict[str, Path]] = {}
        for path in paths:
            if path.suffix in text_cases.SUFFIXES:
                stems.setdefault(self._case_name(path), {})[path.suffix] = path
        return [TextCaseFile(name, parts, self.settings.exact) for name, parts in stems.items()]

    def _refuse(self, paths: list[Path], suffixes: tuple[str, ...]) -> None:
        """Passing over another kind's cases in silence would let a wrong entry through."""
        for path in paths:
            if path.suffix in suffixes:
                raise GolfError(
                    f"{shown(path)} is no case for kind {self.kind!r};"
                    " move it, or set the kind in challenge.toml"
                )

    def _case_name(self, path: Path) -> str:
        return str(path).removeprefix(f"{self.folder}/").removesuffix(path.suffix)


def is_hidden(path: Path) -> bool:
    return path.name.startswith(".") or path.name in ("__pycache__", "__MACOSX")


def _visible_files(folder: Path) -> Iterator[Path]:
    """The files under the folder, less hidden ones and the rest of a Kattis package."""
    if not folder.is_dir():
        return
    groups = [path for path in (folder / "data/sample", folder / "data/secret") if path.is_dir()]
    for path in sorted(folder.iterdir(), key=str):
        if is_hidden(path):
            continue
        if not path.is_dir():
            yield path
        elif not groups or path.name not in KATTIS_FOLDERS:
            yield from _visible_files(path)
    for group in groups:
        yield from _visible_files(group)
