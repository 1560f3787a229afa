"""Sorting other people's files into cases, entries and the rest, and taking in the cases."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from golfkit.authoring.entries import read_if_there
from golfkit.authoring.holes import hole_files, picked
from golfkit.authoring.trial import trial_course
from golfkit.course.challenge import Challenge
from golfkit.course.repository import require_safe_name
from golfkit.course.solutions import FOLDERS
from golfkit.errors import GolfError
from golfkit.formats import code_golf, json_cases, kattis
from golfkit.formats.bundles import Bundle, entry_name
from golfkit.formats.files import shown
from golfkit.formats.listing import split_name
from golfkit.formats.writing import locked, write_together

UNKNOWN = "in no format that golf imports"
OF_A_COURSE = "of a course, which gives only its entries"
NOT_OF_PACKAGE = "beside a Kattis package's own"
HOLE_ADDED, ALREADY_HERE = "added", "that the course has already"
WITHOUT_CASES = "whose cases the site makes in Go"


@dataclass
class Delivery:
    """Every file that was given, in one of three heaps."""

    root: Path
    only: Sequence[str] = ()  # the holes to take from a clone of code.golf's repository
    cases: dict[Path, bytes] = field(default_factory=dict)  # by where each would go
    scripts: list[dict[Path, bytes]] = field(default_factory=list)  # for each bundle
    skipped: dict[str, list[Path]] = field(default_factory=dict)  # by the reason
    packages: set[str] = field(default_factory=set)
    holes: dict[str, list[str]] = field(default_factory=dict)  # by what became of them
    downloaded: set[Path] = field(default_factory=set)  # the scripts that are no files yet

    def sort(self, bundle: Bundle) -> None:
        self.scripts.append({})
        if top := code_golf.clone_in(bundle):
            self._sort_holes(code_golf.holes_in(bundle, top))
            return
        self._skip("that cannot be read", *bundle.unreadable)
        packages = kattis.packages_among(bundle.files)
        owners = {name: _first(name.parents, packages) for name in bundle.files}
        # A course's cases may need its settings and scripts, which are not ours to run.
        is_course = any(_is_course_entry(name) for name, owner in owners.items() if not owner)
        for name, package in owners.items():
            if is_course and not _is_course_entry(name):
                self._skip(OF_A_COURSE, name)
            elif package and not is_course:
                self._sort_packaged(bundle, name, package)
            else:
                self._sort_loose(bundle, name)

    def _sort_holes(self, holes: list[code_golf.Hole]) -> None:
        """A challenge that is there already may have other rules, and is left as it is."""
        for hole in picked(holes, self.only):
            fate = HOLE_ADDED if hole.has_cases else WITHOUT_CASES
            if (self.root / "cases" / hole.name).exists():
                fate = ALREADY_HERE
            self.holes.setdefault(fate, []).append(hole.name)
            self.cases |= hole_files(self.root, hole) if fate is HOLE_ADDED else {}

    def _sort_packaged(self, bundle: Bundle, name: Path, package: Path) -> None:
        within = name.relative_to(package)
        if place := kattis.place_in_package(within):
            self.packages.add(package.name)
            self._add_case_file(package.name, place, name, bundle.read(name))
        elif (entry := entry_name(within)) and str(entry).startswith(f"{package.name}."):
            self._add_script(bundle, name)
        else:
            self._skip(NOT_OF_PACKAGE, name)

    def _sort_loose(self, bundle: Bundle, name: Path) -> None:
        """A JSON file names its challenge, and other case files' folder does."""
        attached = (each for each in name.parents if each.suffix == ".files")
        if folder := next((f for f in attached if f.with_suffix(".in") in bundle.files), None):
            place = name.relative_to(folder.parent)
            self._add_case_file(folder.parent.name, place, name, bundle.read(name))
        elif entry_name(name):
            self._add_script(bundle, name)
        elif not (split := split_name(name)):
            self._skip(UNKNOWN, name)
        elif split[1] not in json_cases.SUFFIXES:
            challenge = name.parent.name or bundle.path.absolute().parent.name
            self._add_case_file(challenge, Path(name.name), name, bundle.read(name))
        elif json_cases.holds_cases(split[1], data := bundle.read(name)):
            self._add_case_file(split[0], Path(name.name), name, data)
        elif code_golf.is_download(name, data):
            answers = {name / e: code for e, code in code_golf.answers_in(data, name).items()}
            self.scripts[-1] |= answers
            self.downloaded |= answers.keys()
        else:
            self._skip(UNKNOWN, name)

    def _add_script(self, bundle: Bundle, name: Path) -> None:
        usual = entry_name(name) or name
        if usual != name and (usual in bundle.files or usual in self.scripts[-1]):
            self._skip("with a twin whose name ends in .py", name)
        else:
            self.scripts[-1][usual] = bundle.read(name)

    def _add_case_file(self, challenge: str, place: Path, name: Path, data: bytes) -> None:
        require_safe_name(challenge, "challenge")
        if self.cases.setdefault(target := self.root / "cases" / challenge / place, data) != data:
            raise GolfError(
                f"{name} differs from another file for {shown(target)}; nothing was imported"
            )

    def _skip(self, reason: str, *names: Path) -> None:
        for name in names:
            self.skipped.setdefault(reason, []).append(name)


def _first(folders: Iterable[Path], packages: set[Path]) -> Path | None:
    return next(filter(packages.__contains__, folders), None)


def _is_course_entry(name: Path) -> bool:
    return name.parent.name == FOLDERS["entry"] and bool(entry_name(name))


def challenge_of(root: Path, path: Path) -> str:
    return path.relative_to(root / "cases").parts[0]


def add_case_files(root: Path, files: Mapping[Path, bytes]) -> list[Path]:
    """All of them or none. Gives those that were new."""
    if not files:
        return []
    try:
        with locked(root):
            for path, data in files.items():
                if read_if_there(path) not in (None, data):
                    raise GolfError(f"the new {path.name} differs from {shown(path)}")
            new = {path: data for path, data in files.items() if not path.exists()}
            _require_readable(root, new)
            write_together(new, seen={})
    except GolfError as fault:
        raise GolfError(f"{fault}; nothing was imported") from None
    return [*new]


def _require_readable(root: Path, new: Mapping[Path, bytes]) -> None:
    """Among the cases that are there already, as `1.ans` may contradict your `1.out`."""
    with trial_course(root, new) as trial:
        for name in sorted({challenge_of(root, path) for path in new}):
            for file in Challenge(trial, name).case_files:
                if any(root / path.relative_to(trial) in new for path in file.paths):
                    file.read()
