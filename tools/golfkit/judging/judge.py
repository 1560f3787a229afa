"""The only place that decides whether a solution is right."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from golfkit.checker import Attempt, Ruling
from golfkit.course.challenge import Challenge
from golfkit.course.scripts import blamed_on, load_script
from golfkit.course.solutions import Role
from golfkit.errors import GolfError
from golfkit.execution.child import Conditions
from golfkit.execution.run import Outcome, Run
from golfkit.formats.case import Case, Input
from golfkit.formats.files import shown
from golfkit.judging.hash_seeds import seeds_for
from golfkit.judging.verdict import Refusal, Verdict

GENERATED = "a generated input"
NOT_RUN = Run(fault=Outcome.NOT_RUN, reason="an earlier case ended the process")
_DENIAL = re.compile("PermissionError|Permission denied|cross-device link|Operation not permitted")
CONFINED = (
    "it was stopped from reaching outside: a run may read the system, and write only its own"
    " folder, with no network and no signal to another process"
)


def judge(
    challenge: Challenge,
    source: bytes,
    cases: Sequence[Case],
    *,
    role: Role = "entry",
    seeds: Sequence[int] = (),
    time_limit: float | None = None,
    leash: frozenset[str] | None = None,
    before: Sequence[Input] = (),
) -> list[Verdict]:
    """A verdict for each case, from fresh processes. A function's cases share one.

    A function with one case is also called on it again, and after the inputs `before`.
    """
    if role != "reference" and (reason := challenge.venue.refusal(source)):
        run = Run(fault=Outcome.REFUSED, reason=reason)
        return [decide(challenge, source, case, run, role) for case in cases]
    first, *others = seeds or seeds_for(source, len(cases))
    conditions = replace(challenge.conditions(role, time_limit, leash), hash_seed=first)
    verdicts = _judge_once(challenge, source, cases, role, conditions, before)
    for seed in others:
        if not all(verdict.passed for verdict in verdicts):
            break
        conditions = replace(conditions, hash_seed=seed)
        again = _judge_once(challenge, source, cases, role, conditions, before)
        remark = f"right under hash seed {first} but not {seed}, as when the order of a set shows"
        verdicts = [_remarked(verdict, remark) for verdict in again]
    return verdicts


def _judge_once(
    challenge: Challenge,
    source: bytes,
    cases: Sequence[Case],
    role: Role,
    conditions: Conditions,
    before: Sequence[Input],
) -> list[Verdict]:
    inputs = [case.input for case in cases]
    is_lone_call = challenge.kind.shares_process and len(cases) == 1
    runs = challenge.kind.run(source, inputs * (1 + is_lone_call), conditions)
    runs += [NOT_RUN] * (len(cases) - len(runs))
    pairs = zip(cases, runs, strict=False)
    verdicts = [decide(challenge, source, case, run, role) for case, run in pairs]
    if not (is_lone_call and verdicts[0].passed):
        return verdicts
    later = runs[1:]
    if before:
        later += challenge.kind.run(source, [*before, *inputs], conditions)[len(before) :]
    for run in later:
        if not (again := decide(challenge, source, cases[0], run, role)).passed:
            return [_remarked(again, "right on a process's first call, but not on a later one")]
    return verdicts


def _remarked(verdict: Verdict, remark: str) -> Verdict:
    if verdict.passed:
        return verdict
    return replace(verdict, reason="; ".join(filter(None, (verdict.reason, remark))))


def answers(
    challenge: Challenge, inputs: Sequence[Input], *, time_limit: float | None = None
) -> list[Case | Refusal]:
    """For each input, the case that the reference makes of it, or its refusal."""
    source = challenge.source("reference")
    conditions = challenge.conditions("reference", time_limit)
    runs: list[Run] = []
    while len(runs) < len(inputs):  # a call that hangs takes its process with it
        runs += challenge.kind.run(source, inputs[len(runs) :], conditions)
    return [_answer(challenge, given, run) for given, run in zip(inputs, runs, strict=True)]


def judge_stored(challenge: Challenge, answer: Case, expected: Any) -> Verdict:
    """Whether an output that the user has stored or typed is right, given the reference's."""
    run = Run(challenge.kind.output_from(replace(answer, expected=expected)))
    return decide(challenge, challenge.source("reference"), answer, run, "reference")


def why_unpassable(challenge: Challenge, case: Case) -> str:
    """Why the venue would refuse every entry on this case, if so."""
    if challenge.has_checker or challenge.kind.comparison.mode == "truthy":
        return ""  # quite another output may be right too
    return challenge.venue.output_fault(case.expected)


def decide(
    challenge: Challenge, source: bytes, case: Case, run: Run, role: Role = "entry"
) -> Verdict:
    """The verdict on one run."""
    verdict = _decide(challenge, source, case, run, role)
    return _remarked(verdict, CONFINED) if _DENIAL.search(run.stderr) else verdict


def _decide(challenge: Challenge, source: bytes, case: Case, run: Run, role: Role) -> Verdict:
    # An entry may end in an error, so running out of memory matters only if its output is wrong.
    has_output = (
        run.fault is Outcome.MEMORY_LIMIT and run.output is not None and role != "reference"
    )
    if run.fault and not has_output:
        return Verdict(case, run, run.fault, run.reason)
    if role == "reference" and run.status != 0:
        return Verdict(case, run, Outcome.CRASH, "a reference must exit with status 0")
    output = challenge.kind.answer_in(case, run.output)
    if challenge.has_checker:
        ruling, read_source = _ask_checker(challenge, source, case, output)
    else:
        ruling, read_source = challenge.kind.compare(case, output), False
    if run.fault and not ruling.accepted:
        return Verdict(case, run, run.fault, run.reason)
    if ruling.accepted and role != "reference" and (why := challenge.venue.output_fault(output)):
        return Verdict(case, run, Outcome.REFUSED, why)
    outcome = Outcome.PASSED if ruling.accepted else Outcome.WRONG_ANSWER
    return Verdict(case, run, outcome, ruling.reason, ruling.exhibit, ruling.rows, read_source)


def _answer(challenge: Challenge, given: Input, run: Run) -> Case | Refusal:
    if run.fault:
        return Refusal(given, run.fault, run.reason)
    if run.status != 0:
        printed = run.output if isinstance(run.output, str) else ""
        message = run.last_error or printed.strip().rpartition("\n")[2]
        return Refusal(given, Outcome.CRASH, message or f"exit status {run.status}")
    return Case(GENERATED, given, challenge.kind.expected_from(run.output))


class _WatchedAttempt(Attempt[Any]):
    def __getattribute__(self, name: str) -> Any:
        if name == "source":
            vars(self)["read_source"] = True
        return super().__getattribute__(name)


def _ask_checker(
    challenge: Challenge, source: bytes, case: Case, output: Any
) -> tuple[Ruling, bool]:
    """Its ruling, and whether it looked at the source."""

    def run(other: bytes) -> Any:
        (done,) = challenge.kind.run(other, [case.input], challenge.conditions("trial"))
        return challenge.kind.answer_in(case, done.output)

    check = load_script(challenge.checker, "check")
    args, expected, actual = challenge.kind.for_checker(case, output)
    stdin = challenge.venue.stdin_from(case.input.stdin)
    attempt = _WatchedAttempt(stdin, args, expected, actual, source, run)
    with blamed_on(challenge.checker):
        ruling = check(attempt)
    if not isinstance(ruling, Ruling):
        raise GolfError(
            f"{shown(challenge.checker)} returned {type(ruling).__name__};"
            " return accept() or reject(reason)"
        )
    return ruling, "read_source" in vars(attempt)
