"""Finding the processes of a run that outlived it: those that left its group, or lost the harness.

Run as a program with the harness's temporary folder, it clears up after a harness that was killed.
"""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

LAST_PID = Path("/proc/sys/kernel/ns_last_pid")
# Within these, process numbers cannot have gone right round, and are quicker to try than to list.
BRIEF_SECONDS, FEW_PIDS = 0.25, 200
MOST_WAITS, WAIT_SECONDS = 200, 0.001


class Census:
    """Looking into every process would cost as much as a run, so only new ones are suspects."""

    def __init__(self) -> None:
        self.children: set[int] = set()  # the runs' own processes
        self.listed: set[int] = set()  # all processes, when they were last listed

    def kill_strays(self, folder: Path, older: set[int], pid: int = 0, began: float = 0) -> None:
        """`older` was listed before the run `began`, as the process `pid`."""
        while True:
            suspects = {*self._since(pid, began)} - self.children
            strays = [n for n in suspects - older if _is_apart(n) and _belongs(n, folder)]
            if not strays:
                return
            for stray in strays:
                with suppress(ProcessLookupError):
                    os.kill(stray, signal.SIGKILL)

    def _since(self, pid: int, began: float) -> Iterable[int]:
        """Numbers that include those of all later processes."""
        with suppress(OSError), LAST_PID.open("rb", buffering=0) as file:
            last = int(file.read(20))
            if 0 <= last - pid < FEW_PIDS and time.monotonic() - began < BRIEF_SECONDS:
                return range(pid + 1, last + 1)
        import psutil

        self.listed = listed = set(psutil.pids())
        return listed


def _is_apart(pid: int) -> bool:
    """Whether there is such a process, outside the harness's session."""
    try:
        return os.getsid(pid) != os.getsid(0)
    except OSError:
        return False


def _belongs(pid: int, folder: Path) -> bool:
    """A run's descendants are known by their working folder or their HOME."""
    import psutil

    try:
        process = psutil.Process(pid)
        # One that is in the middle of `exec` shows no environment yet.
        for _ in range(MOST_WAITS):
            is_busy = process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
            if (environment := process.environ()) or not is_busy:
                break
            time.sleep(WAIT_SECONDS)
        places = process.cwd(), environment.get("HOME", "")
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
