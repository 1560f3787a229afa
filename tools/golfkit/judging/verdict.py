"""What the judge made of a run."""

from dataclasses import dataclass

from golfkit.execution.run import Outcome, Run
from golfkit.formats.case import Case, Input


@dataclass(frozen=True)
class Verdict:
    case: Case
    run: Run
    outcome: Outcome
    reason: str = ""
    # The expected and actual text that a checker wants shown, in place of the whole outputs.
    exhibit: tuple[str, str] | None = None
    rows: int | None = None  # the window height in which a checker accepted an animation
    read_source: bool = False  # whether a checker looked at the code, as for a quine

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
