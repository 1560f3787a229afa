"""Results as JSON values, in the forms that several commands share."""

from typing import Any

from golfkit.course.challenge import Challenge
from golfkit.formats.case import Input
from golfkit.judging.verdict import Verdict
from golfkit.measure import is_utf8


def sizes(challenge: Challenge, source: bytes) -> dict[str, int]:
    return {
        "bytes": challenge.measure("bytes").size(source),
        "characters": challenge.measure("chars").size(source),
    }


def program(challenge: Challenge, source: bytes) -> dict[str, Any]:
    """`source` in `encoding` gives the very bytes."""
    encoding = "utf-8" if is_utf8(source) else "latin-1"
    return sizes(challenge, source) | {"source": source.decode(encoding), "encoding": encoding}


def failure(challenge: Challenge, verdict: Verdict) -> dict[str, Any]:
    case, run, kind = verdict.case, verdict.run, challenge.kind
    return {
        "case": case.name,
        "verdict": verdict.outcome,
        "reason": verdict.reason,
        "input": [*case.input.args] if kind.function else _program_input(case.input),
        "expected": case.expected,
        "got": None if run.output is None else kind.expected_from(run.output),
        "stderr": run.stderr,
        "status": run.status,
    }


def _program_input(given: Input) -> Any:
    """As a generator would give it."""
    if given.stdin and given.args:
        return {"stdin": given.stdin, "args": [*given.args]}
    return [*given.args] or given.stdin
