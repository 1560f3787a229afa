"""Sorting other people's files into cases, entries and the rest, and taking in the cases."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from golfkit.authoring.entries import read_if_there
from golfkit.authoring.trial import trial_course
from golfkit.course.challenge import Challenge
from golfkit.course.repository import require_safe_name
from golfkit.course.solutions import FOLDERS
from golfkit.errors import GolfError
from golfkit.formats import json_cases, kattis
from golfkit.formats.bundles import Bundle, entry_name
from golfkit.formats.files import shown
from golfkit.formats.listing import split_name
from golfkit.formats.writing import locked, write_together

UNKNOWN = "in no format that golf imports"
OF_A_COURSE = "of a course, which gives only its entries"
NOT_OF_PACKAGE = "beside a Kattis package's own"


@dataclass
class Delivery:
    """Every file that was given, in one of three heaps."""

    root: Path
    cases: dict[Path, bytes] = field(default_factory=dict)  # by where each would go
    scripts: list[dict[Path, bytes]] = field(default_factory=list)  # for each bundle
    skipped: dict[str, list[Path]] = field(default_factory=dict)  # by the reason
    packages: set[str] = field(default_factory=set)

    def sort(self, bundle: Bundle) -> None:
        self.scripts.append({})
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
