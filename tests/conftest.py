import pytest

pytest.register_assert_rewrite("support")

from support import Repo  # noqa: E402


@pytest.fixture
def repo(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("GOLF_FRESH", raising=False)
    return Repo(tmp_path / "repo")
