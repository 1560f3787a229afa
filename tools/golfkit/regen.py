"""Working out which expected outputs are missing, and which the reference would change."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from golfkit.adding import judge_expected, refusal_message
from golfkit.case import Case, Input
from golfkit.challenge import CaseFile, Challenge
from golfkit.compare import Comparison
from golfkit.errors import GolfError
from golfkit.files import locked, shown, write_atomically
from golfkit.json_cases import NO_OUTPUT, JsonCaseFile
from golfkit.judge import answers
from golfkit.process.parallel import parallel_map
from golfkit.saving import stored_output
from golfkit.text_cases import TextCaseFile
from golfkit.verdict import Refusal


@dataclass(frozen=True)
class Change:
    name: str
    old: Any
    new: Any


@dataclass
class Plan:
    """What is to happen to one file."""

    challenge: Challenge
    path: Path
    missing: int = 0
    changes: list[Change] = field(default_factory=list)
    # Worked out at the last moment, so that a case added meanwhile is kept.
    content: Callable[[], bytes] | None = None

    def carry_out(self) -> None:
        if self.content:
            with locked(self.challenge.folder):
                write_atomically(self.path, self.content())


def make_plans(challenges: list[Challenge], *, overwrite: bool) -> list[Plan]:
    """Every answer comes first, so that a refusal anywhere means that nothing is written."""

    def plan(task: tuple[Challenge, CaseFile]) -> Plan:
        challenge, file = task
        if isinstance(file, TextCaseFile):
            return _plan_text(challenge, file, overwrite)
        return _plan_json(challenge, file, overwrite)

    tasks = ((challenge, file) for challenge in challenges for file in challenge.case_files())
    with parallel_map(plan, tasks) as plans:
        return [plan for plan in plans if plan.missing or plan.changes]


def _plan_text(challenge: Challenge, file: TextCaseFile, overwrite: bool) -> Plan:
    name = shown(file.path)
    given = file.read_input()
    (new,) = _outputs(challenge, {name: given})
    plan = Plan(challenge, file.output_path)
    if not plan.path.exists():
        plan.missing = 1
    elif not _agrees(challenge, given, old := file.read_expected(), new, file.comparison):
        plan.changes.append(Change(shown(plan.path), old, new))
    if plan.missing or (overwrite and plan.changes):
        data = stored_output(challenge, new, name)
        plan.content = lambda: data
    return plan


def _plan_json(challenge: Challenge, file: JsonCaseFile, overwrite: bool) -> Plan:
    rows, _ = file.read_rows()
    plan = Plan(challenge, file.path)
    outputs = _outputs(challenge, {row.name: row.input for row in rows})
    updates = {}
    for row, new in zip(rows, outputs, strict=True):
        if row.expected is NO_OUTPUT:
            plan.missing += 1
            updates[row.name] = new
        elif not _agrees(challenge, row.input, row.expected, new):
            plan.changes.append(Change(row.name, row.expected, new))
    if overwrite:
        updates |= {change.name: change.new for change in plan.changes}
    if updates:
        plan.content = lambda: file.with_outputs(updates).encode()
    return plan


def _agrees(
    challenge: Challenge, given: Input, old: Any, new: Any, comparison: Comparison | None = None
) -> bool:
    """Whether a stored output is still a right one, though it may not be the reference's."""
    case = Case("the reference's answer", given, new, comparison=comparison)
    return old == new or judge_expected(challenge, case, old).passed


def _outputs(challenge: Challenge, inputs: dict[str, Input]) -> list[Any]:
    outputs = []
    for name, answer in zip(inputs, answers(challenge, [*inputs.values()]), strict=True):
        if isinstance(answer, Refusal):
            raise GolfError(f"{refusal_message(challenge, answer, name)}; nothing was written")
        outputs.append(answer.expected)
    return outputs
