"""Working out which expected outputs are missing, and which the reference would change."""

from dataclasses import dataclass, field, replace
from typing import Any

from golfkit.authoring.add import answered, require_passable
from golfkit.course.challenge import Challenge
from golfkit.errors import GolfError
from golfkit.execution.parallel import parallel_map
from golfkit.formats.case import NO_OUTPUT, Case, CaseFile
from golfkit.formats.listing import split_name
from golfkit.formats.text_cases import TextCaseFile
from golfkit.formats.writing import Changed, locked, versions, write_together
from golfkit.judging.judge import judge_stored


@dataclass
class FileChange:
    """What is to happen to one file."""

    challenge: Challenge
    file: CaseFile
    missing: int = 0
    changes: list[tuple[Case, Any]] = field(default_factory=list)  # each with its new output
    updates: list[tuple[Case, Any]] = field(default_factory=list)  # those to be written

    def carry_out(self) -> None:
        """The file is read again: cases may have been added or moved, but ours must be intact."""
        if not self.updates:
            return
        with locked(self.challenge.root):
            file = self._as_listed_now()
            seen, cases = versions([file.output_path]), file.read()
            new = {_content(case): output for case, output in self.updates}
            outputs = {case.name: new[key] for case in cases if (key := _content(case)) in new}
            done = {case.input.key(): case.expected for case in cases}
            left = new.keys() - map(_content, cases)
            if any(done.get(key[0], NO_OUTPUT) != new[key] for key in left):
                raise Changed(file.output_path if file.output_path.exists() else file.path)
            if outputs:
                write_together({file.output_path: file.with_outputs(outputs)}, seen)

    def _as_listed_now(self) -> CaseFile:
        """A case of several files may have gained or lost one."""
        if not isinstance(self.file, TextCaseFile):
            return self.file
        paths = self.challenge.kind.taken_by(self.file.name)
        parts = {split[1]: path for path in paths if (split := split_name(path))}
        if not parts:
            raise Changed(self.file.path)
        return replace(self.file, parts=parts)


def _content(case: Case) -> tuple[str, str]:
    return case.input.key(), repr(case.expected)


def make_plans(challenges: list[Challenge], *, overwrite: bool) -> list[FileChange]:
    """Every answer comes first, so that a refusal anywhere means that nothing is written."""
    tasks = ((challenge, file) for challenge in challenges for file in challenge.case_files)
    with parallel_map(lambda task: _plan(*task, overwrite), tasks) as plans:
        return [plan for plan in plans if plan.missing or plan.changes]


def _plan(challenge: Challenge, file: CaseFile, overwrite: bool) -> FileChange:
    plan, cases = FileChange(challenge, file), file.read()
    for case, answer in zip(cases, answered(challenge, cases), strict=True):
        if is_missing := case.expected is NO_OUTPUT:
            plan.missing += 1
        elif case.expected == answer.expected or _is_right(challenge, answer, case.expected):
            continue
        else:
            plan.changes.append((case, answer.expected))
        if is_missing or overwrite:
            require_passable(challenge, answer)
            plan.updates.append((case, answer.expected))
    if plan.updates:
        # This refuses an output that the file cannot keep.
        file.with_outputs({case.name: output for case, output in plan.updates})
    return plan


def _is_right(challenge: Challenge, answer: Case, stored: Any) -> bool:
    try:
        return judge_stored(challenge, answer, stored).passed
    except GolfError:  # what is stored is not even in the right form
        return False
