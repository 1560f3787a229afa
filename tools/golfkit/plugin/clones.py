"""Workers of pytest-xdist in another clone judge their own files, which must be like ours."""

import hashlib
import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from golfkit.course.solutions import COURSE_SETTINGS, FOLDERS
from golfkit.display.text import escaped
from golfkit.formats.listing import is_hidden
from golfkit.plugin.items import FaultItem, GolfItem

KEY = "golf_files"
NEVER_READ = (".md", ".bak", ".new", "~")


class Clones:
    def __init__(self, roots: set[Path]) -> None:
        self.roots = roots

    @cached_property
    def _digests(self) -> dict[str, str]:
        settings = [root / COURSE_SETTINGS for root in self.roots]
        return {path.name: path.read_text("utf-8") for path in settings if path.exists()} | {
            escaped(str(path.relative_to(root))): hashlib.sha256(path.read_bytes()).hexdigest()
            for root in sorted(self.roots)
            for top in (*FOLDERS.values(), "cases")
            for path in _files_in(root / top)
        }

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        spec = node.gateway.spec
        if spec.chdir or not spec.popen:
            node.workerinput[KEY] = self._digests

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, items: list[pytest.Item]
    ) -> None:
        local = getattr(session.config, "workerinput", {}).get(KEY)
        if local is None or local == self._digests:
            return
        name, _ = min(local.items() ^ self._digests.items())
        fault = f"{name} is not the same in a worker's clone; commit it, and pull there"
        refusal = FaultItem.from_parent(session, name="clone", nodeid="clone", fault=fault)
        items[:] = [refusal, *(item for item in items if not isinstance(item, GolfItem))]


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if not is_hidden(Path(name))]
        for path in (Path(parent, name) for name in names if not name.endswith(NEVER_READ)):
            if not is_hidden(path) and path.is_file():
                yield path
