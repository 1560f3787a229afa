"""The plugin's entry point. Outside a golf repository it does nothing, and imports nothing more."""

import os
from pathlib import Path

import pytest

from golfkit.course.solutions import root_of


def pytest_addoption(parser: pytest.Parser) -> None:
    if root_of(Path.cwd()):  # elsewhere, a project may well have such an option of its own
        parser.addoption("--fresh", action="store_true", help="ignore golf's remembered results")


def pytest_configure(config: pytest.Config) -> None:
    start = config.invocation_params.dir
    places = [Path(os.path.normpath(start / arg.partition("::")[0])) for arg in config.args]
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
