"""Running the bare interpreter within limits, and leaving no process behind."""

import math
import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, Any

from golfkit.errors import GolfError
from golfkit.execution import interpreter, landlock
from golfkit.execution.inside import guard
from golfkit.execution.parallel import CORES, stoppable
from golfkit.execution.pythons import RUNNING, Python
from golfkit.execution.stopwatch import Laps, Stopwatch
from golfkit.execution.strays import Census

MIB = 2**20
MEMORY_LIMIT = 1024 * MIB
OUTPUT_LIMIT = 16 * MIB
STDERR_KEPT = 8000
NO_START = "golf could not start the run"  # written by inside/startup.py

Stream = int | IO[Any]

_census = Census()


@dataclass(frozen=True)
class Setup:
    """How a site's Python differs from a plain one."""

    source_on_stdin: bool = False  # as `python -u - ARGS`, down a pipe
    missing_modules: tuple[str, ...] = ()
    python_alone: bool = False  # whether the machine holds nothing else: see inside/image.py


@dataclass(frozen=True)
class Conditions:
    time_limit: float
    hash_seed: int = 0
    # If set, all that the run may try beyond its streams, in the words of inside/guard.py.
    leash: frozenset[str] | None = None
    python: Python = RUNNING
    setup: Setup = field(default_factory=Setup)
    keeps_all: bool = False  # that it writes, though a verdict needs less


@dataclass(frozen=True)
class Ending:
    """How a process ended."""

    status: int  # negative for a signal
    seconds: float
    timed_out: bool
    stderr: str
    touches: frozenset[str]  # what a run on a leash tried
    pulled_up: bool  # whether the leash ended it

    @property
    def out_of_memory(self) -> bool:
        last_line = self.stderr.rstrip().rpartition("\n")[2]
        return self.status != 0 and last_line.startswith("MemoryError")

    @property
    def flooded(self) -> bool:
        return self.status == -signal.SIGXFSZ


@dataclass(frozen=True)
class Launch:
    """What to run: `python ARGUMENTS`, in a scratch folder."""

    arguments: Sequence[str]
    folder: Path
    virtual_clock: bool = False
    devices: Sequence[Path] = ()  # that it may open, such as its terminal
    calls: int = 1  # each gets the whole time limit
    laps: Laps = field(default_factory=Laps)
    stderr_kept: int = STDERR_KEPT  # bytes, from the end


@contextmanager
def started(
    launch: Launch, conditions: Conditions, streams: tuple[Stream, Stream, Stream]
) -> Iterator[subprocess.Popen[bytes]]:
    """The process, confined. It and all that it starts die with the block."""
    folder, older, began = launch.folder, _census.listed, time.monotonic()
    command = [f"{interpreter.home(conditions.python)}/bin/python", *launch.arguments]
    environment = _environment(launch, conditions)
    readable = interpreter.readable(conditions.python, alone=conditions.setup.python_alone)
    children: list[subprocess.Popen[bytes]] = []  # filled in even if Ctrl-C cuts the start short

    def start() -> None:
        options: dict[str, Any] = dict(zip(("stdin", "stdout", "stderr"), streams, strict=True))
        options |= {"cwd": folder / "work", "env": environment, "start_new_session": True}
        child = subprocess.Popen(command, **options)
        children.append(child)
        _census.children.add(child.pid)

    try:
        landlock.confined(start, readable, folder, launch.devices)
        with stoppable(partial(kill, children[0])):
            yield children[0]
    finally:
        for child in children:
            kill(child)
            child.wait()
            _census.children.discard(child.pid)
            _census.kill_strays(folder, older, child.pid, began)


def _environment(launch: Launch, conditions: Conditions) -> dict[str, str]:
    seconds = (conditions.time_limit + launch.laps.grace) * launch.calls
    environment = interpreter.environment(
        conditions.python, launch.folder, conditions.hash_seed, clock=launch.virtual_clock
    )
    environment["GOLF_MISSING"] = " ".join(conditions.setup.missing_modules)
    environment["GOLF_PYTHON_ALONE"] = "1" * conditions.setup.python_alone
    environment["GOLF_LIMITS"] = f"{MEMORY_LIMIT} {OUTPUT_LIMIT} {math.ceil(seconds * CORES) + 1}"
    environment["GOLF_CONFINED"] = "1" if landlock.version() else ""
    if conditions.leash is not None:
        environment["GOLF_LEASH"] = "\n".join(conditions.leash)
    return environment


def run(
    launch: Launch,
    conditions: Conditions,
    stdin: str,
    stdout: Stream,
    on_start: Callable[[subprocess.Popen[bytes]], None] = lambda child: None,
) -> Ending:
    """Run to the end or the time limit.

    The streams are regular files: one read gets all the input, the file-size limit caps the
    output, and a grandchild that keeps them open holds nothing up. Only a source is piped in.
    """
    folder = launch.folder
    piped = conditions.setup.source_on_stdin
    with _input(folder, stdin, piped=piped) as source, collector() as errors:
        with started(launch, conditions, (source, stdout, errors)) as child:
            on_start(child)
            if child.stdin:  # this cannot hang, as Python reads it all before it runs any
                with suppress(BrokenPipeError), child.stdin as pipe:
                    pipe.write(stdin.encode())
            seconds, timed_out = _wait(child, conditions.time_limit, launch.laps)
        kept = OUTPUT_LIMIT if conditions.keeps_all else launch.stderr_kept
        errors.seek(max(0, errors.seek(0, os.SEEK_END) - kept))
        stderr = tidy_paths(as_text(errors.read()), folder)
    if stderr.startswith(NO_START):
        raise GolfError(stderr.strip())
    touches = frozenset() if conditions.leash is None else _touches(folder)
    pulled_up = child.returncode == guard.STOPPED and bool(touches)
    return Ending(child.returncode, seconds, timed_out, stderr, touches, pulled_up)


def _input(folder: Path, text: str, *, piped: bool) -> AbstractContextManager[Stream]:
    if piped:
        return nullcontext(subprocess.PIPE)
    (folder / "stdin").write_bytes(text.encode())
    return (folder / "stdin").open("rb")


def collector() -> IO[bytes]:
    """A nameless file for a run's output. One in memory is the quickest to make."""
    if hasattr(os, "memfd_create"):
        return os.fdopen(os.memfd_create("output"), "w+b")
    return tempfile.TemporaryFile()


def _touches(folder: Path) -> frozenset[str]:
    log = folder / guard.LOG
    return frozenset(log.read_text(encoding="ascii").splitlines() if log.exists() else ())


def as_text(output: bytes) -> str:
    """Output as text. A byte that is not UTF-8 survives, to be shown as what it is."""
    return output.decode(errors="surrogateescape")


def tidy_paths(message: str, folder: Path) -> str:
    """The message without the scratch folder's name, which differs on every run."""
    return message.replace(f"{folder}/", "")


def kill(child: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)


def _wait(child: subprocess.Popen[bytes], time_limit: float, laps: Laps) -> tuple[float, bool]:
    """The seconds that the child took, and whether it ran out of time."""
    start = time.monotonic()
    watch = Stopwatch(child.pid, time_limit, laps, partial(kill, child))
    with watch.running():
        child.wait()
    return time.monotonic() - start, watch.expired
