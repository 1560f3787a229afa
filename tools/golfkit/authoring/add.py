"""Making a case of an input, and saving it."""

import hashlib
from dataclasses import replace
from pathlib import Path

from golfkit.course.challenge import Challenge
from golfkit.course.repository import require_safe_name
from golfkit.display.text import clipped
from golfkit.errors import GolfError
from golfkit.execution.run import Outcome
from golfkit.formats.case import NO_OUTPUT, Case
from golfkit.formats.files import shown
from golfkit.formats.listing import SUFFIXES
from golfkit.formats.writing import Changed, Version, locked, versions
from golfkit.judging.judge import answers, judge_stored, why_unpassable
from golfkit.judging.verdict import Refusal, Verdict


def answered(challenge: Challenge, cases: list[Case]) -> list[Case]:
    """The cases with the reference's outputs."""
    found = []
    for case, answer in zip(cases, answers(challenge, [c.input for c in cases]), strict=True):
        if isinstance(answer, Refusal):
            verb = "refused" if answer.outcome is Outcome.CRASH else "gave no answer to"
            raise GolfError(
                f"{shown(challenge.path('reference'))} {verb} {case.name or 'this input'}"
                f" ({clipped(answer.reason, 200)}); nothing was written"
            )
        found.append(replace(case, expected=answer.expected))
    return found


def require_passable(challenge: Challenge, case: Case) -> None:
    if why := why_unpassable(challenge, case):
        raise GolfError(f"no entry could pass {case.name}, as {why}; nothing was written")


def completed(
    challenge: Challenge, typed: list[Case], name: str
) -> tuple[list[Case], Verdict | None]:
    """The cases with outputs, and the first that the user gave and the reference disputes."""
    outputs: dict[str, Case] = {}
    for case in typed:
        if (twin := outputs.setdefault(case.input.key(), case)).expected != case.expected:
            raise GolfError(f"{twin.name} and {case.name} give one input two outputs")
    is_complete = all(case.expected is not NO_OUTPUT for case in typed)
    found = (
        typed
        if is_complete and not challenge.path("reference").exists()
        else answered(challenge, typed)
    )
    cases = []
    for case, answer in zip(typed, found, strict=True):
        answer = replace(answer, name=case.name or name)
        if case.expected is not NO_OUTPUT and found is not typed:
            if not (verdict := judge_stored(challenge, answer, case.expected)).passed:
                return [], verdict
            answer = replace(answer, expected=case.expected)
        require_passable(challenge, answer)
        cases.append(answer)
    return cases, None


def save_case(
    challenge: Challenge,
    name: str,
    *cases: Case,
    force: bool = False,
    seen: dict[Path, Version] | None = None,
) -> list[Path]:
    """The files written. `force` covers the files as `seen` at the start, not a later save."""
    with locked(challenge.root):
        now = require_free_name(challenge, name, force=force)
        if force and seen is not None and now != seen:
            for path in challenge.kind.taken_by(name):
                if now.get(path) != seen.get(path):
                    raise Changed(path)
            force = False  # where cases share a file, they may still be added to it
        return challenge.kind.save(name, cases, force=force)


def save_found(challenge: Challenge, case: Case, finder: str) -> list[Path]:
    """Keep a case that a search found. Unless cases share a file, its name is its own."""
    digest = hashlib.sha256(case.input.key().encode()).hexdigest()[:8]
    name = finder if challenge.kind.shares_process else f"{finder}_{digest}"
    with locked(challenge.root):
        return challenge.kind.taken_by(name) or save_case(challenge, name, case, force=True)


def require_free_name(
    challenge: Challenge, name: str, *, force: bool = False
) -> dict[Path, Version]:
    """Gives the files of that name as they are now."""
    for part in name.split("/"):
        require_safe_name(part, "case")
    if not force and (taken := challenge.kind.taken_by(name)):
        raise GolfError(
            f"{shown(taken[0])} exists; choose another name, or replace it with --force"
        )
    return versions(challenge.kind.listing.files_named(name, SUFFIXES))
