"""What a run produced, and what the judge made of it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from golfkit.case import Case, Input


class Outcome(StrEnum):
    PASSED = "passed"
    WRONG_ANSWER = "wrong answer"
    CRASH = "crash"
    TIME_LIMIT = "time limit"
    MEMORY_LIMIT = "memory limit"
    OUTPUT_LIMIT = "output limit"
    ENDLESS = "never ends"
    REACHED_OUT = "reached outside"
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


@dataclass(frozen=True)
class Verdict:
    case: Case
    run: Run
    outcome: Outcome
    reason: str = ""
    # The expected and actual text that a checker wants shown, in place of the whole outputs.
    exhibit: tuple[str, str] | None = None
    rows: int | None = None  # the window height in which a checker accepted an animation

    @property
    def passed(self) -> bool:
        return self.outcome is Outcome.PASSED

    @property
    def seconds(self) -> float:
        return self.run.seconds


@dataclass(frozen=True)
class Refusal:
    """An input for which the reference gave no answer."""

    input: Input
    outcome: Outcome
    reason: str
