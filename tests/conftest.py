import compileall
from pathlib import Path

import pytest

pytest.register_assert_rewrite("support")

from support import ROOT, Repo  # noqa: E402


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """All the tests, or folders of them, use every core. Less would only wait for the workers."""
    words = config.invocation_params.args
    is_wide = all(Path(each).is_dir() and "tests" in Path(each).parts for each in words)
    if is_wide and not hasattr(config, "workerinput") and config.pluginmanager.hasplugin("xdist"):
        config.option.numprocesses, config.option.dist = "auto", "worksteal"
    if not words:
        config.option.markexpr = "not slow and not browser"
    return (yield)


def pytest_sessionstart(session):
    """Where PYTHONDONTWRITEBYTECODE is set, each of a thousand commands would compile it anew."""
    if not hasattr(session.config, "workerinput"):
        compileall.compile_dir(ROOT / "tools/golfkit", quiet=1)


@pytest.fixture
def repo(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("GOLF_FRESH", raising=False)
    return Repo(tmp_path / "repo")
