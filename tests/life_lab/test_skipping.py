"""Without a browser the tests are skipped with the reason, unless one is required."""

import os
import subprocess
import sys

import pytest

from .driver import ROOT


@pytest.mark.parametrize(("required", "status"), [("", 0), ("1", 1)])
@pytest.mark.slow
def test_no_browser(tmp_path, required, status):
    test = "tests/life_lab/test_controls.py::test_sizes"
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", test],
        cwd=ROOT,
        env=os.environ | {"PATH": str(tmp_path), "REQUIRE_BROWSER": required},
        capture_output=True,
        text=True,
    )
    assert result.returncode == status
    assert "no chromium on PATH" in result.stdout
