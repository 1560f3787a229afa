"""Running the bare interpreter within limits, and leaving no process behind."""

import math
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any

from golfkit.files import MIB
from golfkit.process import interpreter
from golfkit.process.parallel import CORES, stoppable
from golfkit.process.strays import Census

MEMORY_LIMIT = 1024 * MIB
OUTPUT_LIMIT = 16 * MIB
STDERR_KEPT = 8000

Stream = int | IO[Any]

_census = Census()


@dataclass(frozen=True)
class Conditions:
    time_limit: float
    hash_seed: int = 0


@dataclass(frozen=True)
class Ending:
    """How a process ended."""

    status: int  # negative for a signal
    seconds: float
    timed_out: bool
    stderr: str

    @property
    def out_of_memory(self) -> bool:
        last_line = self.stderr.rstrip().rpartition("\n")[2]
        return self.status != 0 and last_line.startswith("MemoryError")

    @property
    def flooded(self) -> bool:
        return self.status == -signal.SIGXFSZ


@contextmanager
def started(
    arguments: Sequence[str],
    folder: Path,
    conditions: Conditions,
    streams: tuple[Stream, Stream, Stream],
    extra_environment: Mapping[str, str] = {},
) -> Iterator[subprocess.Popen[bytes]]:
    """`python ARGUMENTS` in a scratch folder. It and all that it starts die with the block."""
    cpu_seconds = math.ceil(conditions.time_limit * CORES) + 1
    environment = interpreter.environment(folder, conditions.hash_seed)
    environment["GOLF_LIMITS"] = f"{MEMORY_LIMIT} {OUTPUT_LIMIT} {cpu_seconds}"
    older = _census.latest()
    child = None
    try:
        child = subprocess.Popen(
            [interpreter.python(), *arguments],
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            cwd=folder / "work",
            env={**environment, **extra_environment},
            start_new_session=True,
        )
        _census.children.add(child.pid)
        with stoppable(partial(kill, child)):
            yield child
    finally:
        if child:
            kill(child)
            child.wait()
            _census.children.discard(child.pid)
        _census.kill_strays(folder, older)


def run(
    arguments: Sequence[str],
    folder: Path,
    conditions: Conditions,
    stdin: str,
    stdout: Stream,
    extra_environment: Mapping[str, str] = {},
    on_start: Callable[[subprocess.Popen[bytes]], None] = lambda child: None,
) -> Ending:
    """Run to the end or the time limit.

    The streams are regular files: one read gets all the input, the file-size limit caps the
    output, and a grandchild that keeps them open holds nothing up.
    """
    (folder / "stdin").write_bytes(stdin.encode())
    with (folder / "stdin").open("rb") as source, (folder / "stderr").open("w+b") as errors:
        streams = (source, stdout, errors)
        with started(arguments, folder, conditions, streams, extra_environment) as child:
            on_start(child)
            seconds = _wait(child, conditions.time_limit)
        errors.seek(max(0, errors.seek(0, os.SEEK_END) - STDERR_KEPT))
        stderr = tidy_paths(as_text(errors.read()), folder)
    return Ending(child.returncode, seconds, seconds >= conditions.time_limit, stderr)


def as_text(output: bytes) -> str:
    """Output as text. A byte that is not UTF-8 survives, to be shown as what it is."""
    return output.decode(errors="surrogateescape")


def tidy_paths(message: str, folder: Path) -> str:
    """The message without the scratch folder's name, which differs on every run."""
    return message.replace(f"{folder}/", "")


def kill(child: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)


def _wait(child: subprocess.Popen[bytes], time_limit: float) -> float:
    """The seconds that the child took. A timer, since `wait(timeout)` polls and wakes late."""
    start = time.monotonic()
    timer = threading.Timer(time_limit, kill, [child])
    timer.daemon = True
    timer.start()
    try:
        child.wait()
    finally:
        timer.cancel()
    return time.monotonic() - start
