import pytest

pytest.register_assert_rewrite("support")

from support import Repo  # noqa: E402


@pytest.fixture
def repo(tmp_path):
    return Repo(tmp_path / "repo")
