"""The plugin's entry point. Outside a golf repository it does nothing, and imports nothing more."""

import os
import shlex
from pathlib import Path

import pytest

from golfkit.course.solutions import FOLDERS, owner_of, root_of


def pytest_addoption(parser: pytest.Parser) -> None:
    if root_of(Path.cwd()):  # elsewhere, a project may well have such an option of its own
        parser.addoption("--fresh", action="store_true", help="ignore golf's remembered results")


def pytest_configure(config: pytest.Config) -> None:
    start = config.invocation_params.dir
    places = [Path(os.path.normpath(start / arg.partition("::")[0])) for arg in config.args]
    for place in places:
        _refuse_draft(config, place)
    if roots := {root for place in places if (root := root_of(place))}:
        from golfkit.judging import memory
        from golfkit.plugin.clones import Clones
        from golfkit.plugin.collection import Collection
        from golfkit.plugin.reporting import Reporting

        if config.getoption("--fresh", False):
            memory.ignore()
        config.pluginmanager.register(Collection(roots), "golf-collection")
        config.pluginmanager.register(Reporting(config.rootpath), "golf-reporting")
        config.pluginmanager.register(Clones(roots), "golf-clones")


def _refuse_draft(config: pytest.Config, path: Path) -> None:
    """pytest would import a solution that lies outside golf/, and so run it, but judge nothing."""
    if path.suffix != ".py" or any(map(path.match, config.getini("python_files"))):
        return
    root = root_of(path) or root_of(config.invocation_params.dir)
    if not root or path.parent in (root / folder for folder in FOLDERS.values()):
        return
    if path.is_file() and (root / "cases" / owner_of(root, path.stem)).is_dir():
        name = shlex.quote(os.path.relpath(path, config.invocation_params.dir))
        raise pytest.UsageError(f"{name} is not in golf/; judge it with `golf check {name}`")
