"""Finding the processes of a run that outlived it: those that left its group, or lost the harness.

Run as a program with the harness's temporary folder, it clears up after a harness that was killed.
"""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil


class Census:
    """Looking into every process would cost as much as a run, so only new ones are suspects."""

    def __init__(self) -> None:
        self.children: set[int] = set()  # the runs' own processes
        self._pids: set[int] = set()

    def latest(self) -> set[int]:
        """Processes that are older than any run that starts now."""
        return self._pids or self._take()

    def kill_strays(self, folder: Path, older: set[int]) -> None:
        while True:
            suspects = self._take() - older - self.children
            strays = [pid for pid in suspects if _belongs(pid, folder)]
            if not strays:
                return
            for pid in strays:
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)

    def _take(self) -> set[int]:
        self._pids = pids = set(psutil.pids())
        return pids


def _belongs(pid: int, folder: Path) -> bool:
    """A run's descendants are known by their working folder or their HOME."""
    try:
        process = psutil.Process(pid)
        places = process.cwd(), process.environ().get("HOME", "")
    except (psutil.Error, OSError):
        return False
    return any(Path(place).is_relative_to(folder) for place in places)


def clear_up_if_killed(folder: Path) -> Callable[[], object]:
    """Leave a shell waiting on a pipe that closes when we die. The result calls it off."""
    script = 'read _ || exec "$@"'
    command = ["/bin/sh", "-c", script, "golf", sys.executable, "-P", __file__, str(folder)]
    nowhere = subprocess.DEVNULL
    shell = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere, start_new_session=True
    )
    return lambda: shell.communicate(b"\n")


if __name__ == "__main__":
    Census().kill_strays(Path(sys.argv[1]), set())
    shutil.rmtree(sys.argv[1], ignore_errors=True)
