"""Workers of pytest-xdist in another clone judge their own files, which must be like ours."""

from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any

import pytest

from golfkit.course.solutions import COURSE_SETTINGS, FOLDERS
from golfkit.display.text import escaped
from golfkit.formats.files import digest, digests_under
from golfkit.formats.listing import is_hidden
from golfkit.plugin.items import FaultItem, GolfItem

KEY = "golf_files"
NEVER_READ = (".md", ".bak", ".new", "~")


class Clones:
    def __init__(self, roots: set[Path]) -> None:
        self.roots = roots

    @cached_property
    def _digests(self) -> dict[str, str | None]:
        found = {COURSE_SETTINGS: digest(min(self.roots) / COURSE_SETTINGS)}
        for root, top in product(sorted(self.roots), (*FOLDERS.values(), "cases")):
            for name, content in digests_under(root / top).items():
                is_visible = not any(is_hidden(Path(part)) for part in name.split("/"))
                if is_visible and not name.endswith(NEVER_READ):
                    found[escaped(f"{top}/{name}")] = content
        return found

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
        name = min(name for name, _ in local.items() ^ self._digests.items())
        fault = f"{name} is not the same in a worker's clone; commit it, and pull there"
        refusal = FaultItem.from_parent(session, name="clone", nodeid="clone", fault=fault)
        items[:] = [refusal, *(item for item in items if not isinstance(item, GolfItem))]
