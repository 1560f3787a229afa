"""Working out which expected outputs are missing, and which the reference would change."""

from dataclasses import dataclass, field
from typing import Any

from golfkit.authoring.add import answered, require_passable
from golfkit.course.challenge import Challenge
from golfkit.errors import GolfError
from golfkit.execution.parallel import parallel_map
from golfkit.formats.case import NO_OUTPUT, Case, CaseFile
from golfkit.formats.files import locked, write_atomically
from golfkit.judging.judge import judge_stored


@dataclass
class Plan:
    """What is to happen to one file."""

    challenge: Challenge
    file: CaseFile
    missing: int = 0
    changes: list[tuple[Case, Any]] = field(default_factory=list)  # each with its new output
    updates: dict[str, Any] = field(default_factory=dict)

    def carry_out(self) -> None:
        """The file is read again, so that a case added meanwhile is kept."""
        if self.updates:
            with locked(self.challenge.folder):
                write_atomically(self.file.output_path, self.file.with_outputs(self.updates))


def make_plans(challenges: list[Challenge], *, overwrite: bool) -> list[Plan]:
    """Every answer comes first, so that a refusal anywhere means that nothing is written."""
    tasks = ((challenge, file) for challenge in challenges for file in challenge.case_files)
    with parallel_map(lambda task: _plan(*task, overwrite), tasks) as plans:
        return [plan for plan in plans if plan.missing or plan.changes]


def _plan(challenge: Challenge, file: CaseFile, overwrite: bool) -> Plan:
    plan, cases = Plan(challenge, file), file.read()
    for case, answer in zip(cases, answered(challenge, cases), strict=True):
        if is_missing := case.expected is NO_OUTPUT:
            plan.missing += 1
        elif case.expected == answer.expected or _is_right(challenge, answer, case.expected):
            continue
        else:
            plan.changes.append((case, answer.expected))
        if is_missing or overwrite:
            require_passable(challenge, answer)
            plan.updates[case.name] = answer.expected
    if plan.updates:
        file.with_outputs(plan.updates)  # refuses an output that the file cannot keep
    return plan


def _is_right(challenge: Challenge, answer: Case, stored: Any) -> bool:
    try:
        return judge_stored(challenge, answer, stored).passed
    except GolfError:  # what is stored is not even in the right form
        return False
