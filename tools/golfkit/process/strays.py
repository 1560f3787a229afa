"""Finding the descendants of a run that left its process group, and so outlived the kill."""

import os
import signal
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
        return process.cwd() == f"{folder}/work" or process.environ().get("HOME") == str(folder)
    except (psutil.Error, OSError):
        return False
