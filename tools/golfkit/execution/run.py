"""What a run produced, with the limit that it broke."""

import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from golfkit.execution import interpreter
from golfkit.execution.child import MEMORY_LIMIT, MIB, OUTPUT_LIMIT, Conditions, Ending


class Outcome(StrEnum):
    PASSED = "passed"
    WRONG_ANSWER = "wrong answer"
    CRASH = "crash"
    TIME_LIMIT = "time limit"
    MEMORY_LIMIT = "memory limit"
    OUTPUT_LIMIT = "output limit"
    ENDLESS = "never ends"
    REACHED_OUT = "reached outside"
    REFUSED = "refused"
    NOT_RUN = "not run"


@dataclass(frozen=True)
class Run:
    """`output` is a program's text, an animation's `Recording` or a function's value."""

    output: Any = None
    seconds: float = 0
    status: int = 0
    stderr: str = ""
    fault: Outcome | None = None  # set where there is no output to judge
    reason: str = ""
    touches: frozenset[str] = frozenset()  # what a process on a leash tried beyond its streams
    printed: str = ""  # by a function, where the conditions keep that

    @property
    def last_error(self) -> str:
        """The line of standard error that names an exception."""
        return self.stderr.strip().rpartition("\n")[2]


@contextmanager
def staged(source: bytes, files: Sequence[tuple[str, bytes]] = ()) -> Iterator[Path]:
    """The source under a neutral name, which can shadow no module, in a scratch folder."""
    with interpreter.scratch() as folder:
        for name, content in files:
            (folder / "work" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "work" / name).write_bytes(content)
        (folder / "entry.py").write_bytes(source)
        yield folder / "entry.py"


def limit_reason(fault: Outcome | None, conditions: Conditions) -> str:
    reasons: dict[Outcome | None, str] = {
        Outcome.TIME_LIMIT: f"still running after {conditions.time_limit:g} s",
        Outcome.MEMORY_LIMIT: f"needs more than {MEMORY_LIMIT // MIB // 1024} GiB of memory",
        Outcome.OUTPUT_LIMIT: f"wrote more than {OUTPUT_LIMIT // MIB} MiB",
    }
    return reasons.get(fault, "")


def broken_limit(ending: Ending) -> Outcome | None:
    if ending.pulled_up:
        return Outcome.REACHED_OUT
    if ending.flooded:
        return Outcome.OUTPUT_LIMIT
    if ending.timed_out or ending.status == -signal.SIGXCPU:
        return Outcome.TIME_LIMIT
    return Outcome.MEMORY_LIMIT if ending.out_of_memory else None


def finished(output: Any, ending: Ending, fault: Outcome | None, conditions: Conditions) -> Run:
    reason = limit_reason(fault, conditions)
    return Run(output, ending.seconds, ending.status, ending.stderr, fault, reason, ending.touches)
