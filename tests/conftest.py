import pytest

pytest.register_assert_rewrite("support")

from support import Repo  # noqa: E402


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """A bare `pytest` uses every core. Anything narrower would only wait for workers to start."""
    is_bare = not (config.invocation_params.args or hasattr(config, "workerinput"))
    if is_bare and config.pluginmanager.hasplugin("xdist"):
        config.option.numprocesses = "auto"
    return (yield)


@pytest.fixture
def repo(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("GOLF_FRESH", raising=False)
    return Repo(tmp_path / "repo")
