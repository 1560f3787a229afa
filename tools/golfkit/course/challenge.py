"""A challenge: its solutions, its settings and the case files in its folder."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from golfkit.course.solutions import (
    COURSE_SETTINGS,
    Role,
    Solution,
    entry_paths,
    path_of,
    python_needed,
)
from golfkit.errors import GolfError
from golfkit.execution import pythons
from golfkit.execution.child import Conditions, Setup
from golfkit.formats.case import Case, CaseFile, Input
from golfkit.formats.files import digests_under, shown
from golfkit.formats.listing import Listing
from golfkit.formats.settings import Settings, read_settings, settings_from
from golfkit.kinds import kind_for
from golfkit.kinds.base import Kind
from golfkit.measure import MEASURES, Measure
from golfkit.venues import venues
from golfkit.venues.base import Venue


class NoCases(GolfError):
    """Nothing could fail, so nothing may pass."""


@dataclass(frozen=True)
class Challenge:
    """It lists its folder and reads its settings once; make a new one to see later changes."""

    root: Path
    name: str
    named: tuple[Path, ...] = ()  # the solutions that the user named, if any: no other entry counts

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
        keys = read_settings(self.root / COURSE_SETTINGS)
        keys |= read_settings(self.folder / "challenge.toml")
        if (name := keys.get("venue", "none")) not in venues():
            raise GolfError(f"there is no venue {name!r}; choose {', '.join(venues())}")
        return settings_from({**venues()[name].defaults, **keys})

    @property
    def venue(self) -> Venue:
        return venues()[self.settings.venue]

    @cached_property
    def kind(self) -> Kind:
        return kind_for(Listing(self.folder), self.settings, self.venue, self.has_checker)

    @cached_property
    def python(self) -> pythons.Python:
        if self.settings.python:
            return pythons.required(self.settings.python, self.root)
        venue, paths = self.venue, (*self.named, *entry_paths(self.root, self.name))
        usual = pythons.preferred(venue.python, venue.name) if venue.python else pythons.RUNNING
        if usual.version == venue.python:  # a newer one would not be the site's
            return usual
        return pythons.at_least(max(map(python_needed, paths), default=(3, 0)), usual)

    def why_unjudged(self, path: Path) -> str:
        """If the entry says that it needs a newer Python than this challenge has here."""
        if not python_needed(path)[1] or python_needed(path) <= self.python.release:
            return ""
        return "not judged here, as it needs Python {}.{}".format(*python_needed(path))

    def unjudged(self) -> dict[Path, str]:
        """Its rivals that cannot be judged here, and why."""
        paths = self.named or entry_paths(self.root, self.name)
        return {path: why for path in paths if (why := self.why_unjudged(path))}

    @cached_property
    def file_before(self) -> dict[Path, CaseFile]:
        """By each case file's path. The last stands before the first."""
        return {each.path: self.case_files[at - 1] for at, each in enumerate(self.case_files)}

    def conditions(
        self, role: Role, time_limit: float | None = None, leash: frozenset[str] | None = None
    ) -> Conditions:
        """A reference never goes to the site, so it need not make do with the site's setup."""
        setup = Setup() if role == "reference" else self.venue.setup
        return Conditions(time_limit or self.settings.time_limit, 0, leash, self.python, setup)

    def measure(self, by: str | None = None) -> Measure:
        """As the venue counts. By default, bytes."""
        return self.venue.measure(MEASURES[by or "bytes"], self.kind.function)

    def path(self, role: Role, label: str = "") -> Path:
        """Where the solution is, or would go."""
        return path_of(self.root, self.name, role, label)

    def solution(self, role: Role, path: Path | None = None) -> Solution:
        """The challenge's own, or the file that is to stand in for it."""
        if not (path := path or self.path(role)).exists():
            raise GolfError(f"{self.name} has no {role}; write {shown(path)}")
        if why := self.why_unjudged(path):
            raise GolfError(f"{shown(path)} is {why}")
        return Solution(path, role, path.read_bytes())

    def source(self, role: Role) -> bytes:
        return self.solution(role).source

    def entries(self) -> list[Solution]:
        """The entry and the rivals that can be judged here, or else those that were named."""
        paths = self.named or [
            e for e in entry_paths(self.root, self.name) if e not in self.unjudged()
        ]
        return [self.solution("entry", path) for path in paths if path != self.path("reference")]

    @property
    def names_reference(self) -> bool:
        return self.path("reference") in self.named

    def solutions(self) -> list[Solution]:
        has_reference = self.path("reference").exists()
        return self.entries() + ([self.solution("reference")] if has_reference else [])

    def explanation(self, entry: Solution) -> Path | None:
        """The page on how it works: its own, or for a rival in golf/ the main entry's."""
        usual = self.path("entry")
        paths = [entry.path] + [usual] * (entry.path.parent == usual.parent)
        return next(filter(Path.exists, (path.with_suffix(".md") for path in paths)), None)

    def shortest_entry(self, by: str | None = None) -> Solution | None:
        """Whether it passes or not."""
        return min(
            self.entries(), key=lambda each: self.measure(by).size(each.source), default=None
        )

    @cached_property
    def case_files(self) -> list[CaseFile]:
        """The case files, unread."""
        if found := self.kind.case_files():
            return found
        lonely = "".join(f", so {shown(each.path)} is not judged" for each in self.solutions()[:1])
        raise NoCases(f"{shown(self.folder)} has no cases{lonely}; add one with `golf add`")

    @cached_property
    def contents(self) -> dict[str, str | None]:
        """A digest of each file in its folder, but for prose and settings."""
        files = digests_under(self.folder).items()
        return {name: each for name, each in files if name not in ("README.md", "challenge.toml")}

    @cached_property
    def fingerprint(self) -> bytes:
        return hashlib.sha256(ascii(self.contents).encode()).digest()

    def cases(self) -> list[Case]:
        return [case for file in self.case_files for case in file.load()]

    def cases_are_domain(self, cases: list[Case]) -> bool:
        """Whether there is no other valid input than theirs."""
        has_no_input = all(case.input == Input() for case in cases)
        return (self.venue.cases_are_domain or has_no_input) and not self.generator.exists()

    def word_for(self, role: Role) -> str:
        """What a report calls such a solution."""
        return role

    @property
    def has_real_cases(self) -> bool:
        """A loose file that was given no sample has only a stand-in."""
        return True

    @property
    def way_to_more_inputs(self) -> str:
        return f"a {shown(self.generator)}"

    def example_file(self) -> CaseFile:
        """The one to show: with `example` in its name, or else the first."""
        return min(self.case_files, key=lambda file: "example" not in file.name)
