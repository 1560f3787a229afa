"""Turning the files of a golf repository into tests, without ever importing a solution."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import pytest

from golfkit.course.challenge import Challenge
from golfkit.course.repository import loose_case_faults
from golfkit.course.solutions import FOLDERS, Solution, all_solutions
from golfkit.display.text import escaped
from golfkit.errors import GolfError
from golfkit.formats.case import CaseFile
from golfkit.formats.files import shown
from golfkit.formats.listing import is_hidden
from golfkit.plugin.items import CaseItem, FaultItem, FuzzItem, GolfItem, UnjudgedItem

# What makes pytest take a folder for a virtual environment, and stay out of it.
VENV_MARKS = ("pyvenv.cfg", "conda-meta/history", "bin/activate", "Scripts/activate")


class Index:
    """A challenge's case files, listed once and read only when their tests run."""

    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self.files: list[CaseFile] = []
        self.solutions: list[Solution] = []
        self.fault = ""
        try:
            self.solutions = challenge.solutions()
            self.files = challenge.case_files
        except (GolfError, OSError) as error:
            self.fault = str(error)
        self.by_path = {path: file for file in self.files for path in file.paths}
        self.folders = {folder for path in self.by_path for folder in path.parents}


class Tests(pytest.File):
    """The tests that one file stands for: a case file's, a generator's or a solution's."""

    def __init__(
        self,
        *,
        index: Callable[[], Index],
        files: Sequence[CaseFile] | None,
        fuzz: bool,
        **rest: Any,
    ) -> None:
        """A solution's has no `files`, as it takes them all. Most are never asked for tests."""
        name = os.path.relpath(rest["path"], rest["parent"].config.rootpath)
        if not name.isprintable():
            rest["nodeid"] = escaped(name)  # pytest cannot store a name that is not UTF-8
        super().__init__(**rest)
        self._index, self.files, self.is_solution, self.fuzz = index, files, files is None, fuzz

    @property
    def index(self) -> Index:
        return self._index()

    def collect(self) -> Iterator[pytest.Item]:
        challenge = self.index.challenge
        if self.index.fault:
            yield FaultItem.from_parent(self, name="files", fault=self.index.fault)
            return
        places = (challenge.folder, *challenge.folder.parents)
        if self.is_solution and any(map(self.session.isinitpath, places)):
            return  # the challenge's folder is being collected, and brings these same tests
        for path, why in challenge.unjudged().items():
            if path == self.path or self.files == self.index.files[:1]:
                yield UnjudgedItem.from_parent(self, name=escaped(path.name), entry=path, why=why)
        chosen = [s for s in self.index.solutions if s.path == self.path or not self.is_solution]
        for file, solution in product(
            self.index.files if self.files is None else self.files, chosen
        ):
            name = escaped(file.name) if self.is_solution else solution.role + self._label(solution)
            yield CaseItem.from_parent(
                self, name=name, challenge=challenge, solution=solution, file=file
            )
        # Inferred inputs may lie outside the statement, so only a generator's can fail a test.
        if self.fuzz and challenge.path("reference").exists() and challenge.generator.exists():
            for entry in (each for each in chosen if each.role == "entry"):
                name = f"fuzz{self._label(entry)}"
                yield FuzzItem.from_parent(self, name=name, challenge=challenge, solution=entry)

    def _label(self, solution: Solution) -> str:
        """Such as `.chars` for a rival."""
        return escaped(solution.path.stem.removeprefix(self.index.challenge.name))


class Collection:
    def __init__(self, roots: set[Path]) -> None:
        self.roots = roots
        self.solutions = {root: all_solutions(root) for root in roots}
        self.indexes: dict[tuple[Path, str], Index] = {}

    def _place(self, path: Path) -> tuple[Path, tuple[str, ...]] | None:
        """The root and the path's parts below it, for a path in cases/, golf/ or reference/."""
        for root in self.roots:
            parts = path.relative_to(root).parts if path.is_relative_to(root) else ()
            if parts and parts[0] in ("cases", *FOLDERS.values()):
                return root, parts
        return None

    def _index(self, root: Path, name: str) -> Index:
        if (root, name) not in self.indexes:
            self.indexes[root, name] = Index(Challenge(root, name))
        return self.indexes[root, name]

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path, config: pytest.Config) -> bool | None:
        """Enter every folder with cases, even one called `build`, and no other below cases/."""
        place = self._place(collection_path)
        if not place or len(place[1]) == 1 or not collection_path.is_dir():
            return None
        root, (top, name, *below) = place
        if top != "cases" or is_hidden(collection_path):
            return True
        if below and collection_path not in self._index(root, name).folders:
            return True
        pruned = any(map(collection_path.match, config.getini("norecursedirs")))
        is_venv = any((collection_path / mark).exists() for mark in VENV_MARKS)
        return False if pruned or is_venv else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Any:
        """Report a broken challenge on its folder, as it may have no file to hang a test on."""
        place = self._place(collector.path)
        is_challenge = isinstance(collector, pytest.Directory) and place and len(place[1]) == 2
        if place and is_challenge and (index := self._index(place[0], place[1][1])).fault:
            item = FaultItem.from_parent(collector, name="files", fault=index.fault)
            return pytest.CollectReport(collector.nodeid, "passed", None, [item])
        return None

    @pytest.hookimpl(wrapper=True)
    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> Any:
        """Our collectors replace pytest's own, which would import, and so run, a named .py."""
        found = yield
        place = self._place(file_path)
        if not place:
            return found
        root, (top, *below) = place
        if is_hidden(file_path):
            return []
        if top != "cases":
            return (
                [self._solution(root, file_path, parent)]
                if file_path in self.solutions[root]
                else []
            )
        if below[1:]:
            return self._in_challenge(self._index(root, below[0]), file_path, parent)
        faults = [each for each in loose_case_faults(root) if each.startswith(shown(file_path))]
        return [FaultItem.from_parent(parent, name="files", fault=fault) for fault in faults]

    def _solution(self, root: Path, path: Path, parent: pytest.Collector) -> Tests:
        index = partial(self._index, root, self.solutions[root][path][0])
        return Tests.from_parent(parent, path=path, index=index, files=None, fuzz=True)

    def _in_challenge(self, index: Index, path: Path, parent: pytest.Collector) -> list[Tests]:
        file = index.by_path.get(path)
        fuzz = path == index.challenge.generator
        if not fuzz and not (file and (path == file.path or parent.session.isinitpath(path))):
            return []
        files = [file] if file else []
        return [Tests.from_parent(parent, path=path, index=lambda: index, files=files, fuzz=fuzz)]

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        """A test can be reached through cases/ and through its solution; run it once."""
        unique: dict[object, pytest.Item] = {}
        for item in items:
            is_ours = isinstance(item, GolfItem | FaultItem | UnjudgedItem)
            unique.setdefault(item.identity if is_ours else item, item)  # type: ignore[attr-defined]
        items[:] = unique.values()
