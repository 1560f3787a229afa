"""A challenge: its solutions, its settings and the case files in its folder."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from golfkit.course.solutions import FOLDERS, Role, Solution, path_of
from golfkit.errors import GolfError
from golfkit.formats.case import Case, CaseFile
from golfkit.formats.files import shown
from golfkit.formats.listing import Listing
from golfkit.formats.settings import Settings, read_settings
from golfkit.kinds import kind_for
from golfkit.kinds.base import Kind


class NoCases(GolfError):
    """Nothing could fail, so nothing may pass."""


@dataclass(frozen=True)
class Challenge:
    """It lists its folder and reads its settings once; make a new one to see later changes."""

    root: Path
    name: str

    @property
    def folder(self) -> Path:
        return self.root / "cases" / self.name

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
        return kind_for(Listing(self.folder), self.settings, self.has_checker)

    def path(self, role: Role) -> Path:
        """Where the solution is, or would go."""
        return path_of(self.root, self.name, role)

    def solution(self, role: Role, path: Path | None = None) -> Solution:
        """The challenge's own, or the file that is to stand in for it."""
        if not (path := path or self.path(role)).exists():
            raise GolfError(f"{self.name} has no {role}; write {shown(path)}")
        return Solution(path, role, path.read_bytes())

    def source(self, role: Role) -> bytes:
        return self.solution(role).source

    def roles(self) -> list[Role]:
        """Those for which there is a solution."""
        return [role for role in FOLDERS if self.path(role).exists()]

    @cached_property
    def case_files(self) -> list[CaseFile]:
        """The case files, unread."""
        if found := self.kind.case_files():
            return found
        lonely = "".join(
            f", so {shown(self.path(role))} is not judged" for role in self.roles()[:1]
        )
        raise NoCases(f"{shown(self.folder)} has no cases{lonely}; add one with `golf add`")

    def cases(self) -> list[Case]:
        return [case for file in self.case_files for case in file.load()]
