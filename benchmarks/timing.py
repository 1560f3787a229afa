"""What the harness's benchmarks share: a bare interpreter, and a measured command."""

import os
import subprocess
import sys
import time
import venv
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

GOLF = [sys.executable, "-m", "golfkit"]


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    megabytes: float  # the peak of the largest process


def bare_python(folder: Path) -> str:
    venv.create(folder, symlinks=True)
    return str(folder / "bin/python")


def measure(command: Sequence[str], folder: Path) -> Cost:
    """The cost of a command, which must succeed."""
    # An installed package has its bytecode, so let a checkout keep its own too.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    child = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
