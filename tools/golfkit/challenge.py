"""A challenge: its solutions, its settings and the case files in its folder."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from golfkit import json_cases, kattis, text_cases
from golfkit.case import Case
from golfkit.case_listing import list_parts
from golfkit.compare import Comparison
from golfkit.errors import GolfError
from golfkit.files import shown
from golfkit.json_cases import JsonCaseFile
from golfkit.settings import Kind, Settings, read_settings
from golfkit.text_cases import TextCaseFile

CaseFile = TextCaseFile | JsonCaseFile
Role = Literal["entry", "reference"]


class NoCases(GolfError):
    """Nothing could fail, so nothing may pass."""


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
    def package(self) -> kattis.Package | None:
        overruled = self.has_checker or self.settings.compare is not None
        return kattis.Package(self.folder, overruled) if kattis.is_package(self.folder) else None

    @cached_property
    def comparison(self) -> Comparison:
        """For the cases that have none of their own."""
        if self.package and not self.package.overruled:
            return self.with_tolerance(self.package.comparison(self.folder / "data/secret/any.in"))
        return self.with_tolerance(Comparison(self.settings.compare or "trimmed"))

    def with_tolerance(self, comparison: Comparison) -> Comparison:
        if (tolerance := self.settings.tolerance) is None:
            return comparison
        return replace(comparison, absolute=tolerance, relative=tolerance)

    def comparison_for(self, case: Case) -> Comparison:
        return self.with_tolerance(case.comparison) if case.comparison else self.comparison

    @cached_property
    def kind(self) -> Kind:
        """The kind that is set; failing that, a folder of JSON cases alone is a function's."""
        if self.settings.kind:
            return self.settings.kind
        suffixes = {suffix for parts in self._parts().values() for suffix in parts}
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
        lonely = "".join(
            f", so {shown(path)} is not judged" for path in [*self.solutions().values()][:1]
        )
        raise NoCases(f"{shown(self.folder)} has no cases{lonely}; add one with `golf add`")

    def cases(self) -> list[Case]:
        return [case for file in self.case_files() for case in file.load()]

    def find_case_files(self) -> list[CaseFile]:
        if self.package:
            self.package.require_judgeable()
        found: list[CaseFile] = []
        for name, parts in self._parts().items():
            text = {suffix: parts.pop(suffix) for suffix in text_cases.SUFFIXES if suffix in parts}
            if self.kind == "function":
                self._refuse([*text.values()])
                found += [JsonCaseFile(name, path, end == ".jsonl") for end, path in parts.items()]
                continue
            is_task = json_cases.looks_like_a_task
            self._refuse([path for end, path in parts.items() if end == ".jsonl" or is_task(path)])
            if text:
                found.append(TextCaseFile(name, text, self.settings.exact, self.package))
        return found

    def _parts(self) -> dict[str, dict[str, Path]]:
        try:
            return list_parts(self.folder)
        except OSError as error:
            raise GolfError(f"{shown(error.filename)} cannot be read: {error.strerror}") from None

    def _refuse(self, paths: list[Path]) -> None:
        """Passing over another kind's cases in silence would let a wrong entry through."""
        if paths:
            raise GolfError(
                f"{shown(paths[0])} is no case for kind {self.kind!r};"
                " move it, or set the kind in challenge.toml"
            )
