"""The only place that decides whether a solution is right."""

import marshal
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from golfkit.case import Case, Input
from golfkit.challenge import Challenge, Role
from golfkit.checker import Attempt, Ruling, accept, reject
from golfkit.errors import GolfError
from golfkit.files import shown
from golfkit.frames import Frame, describe_pause, format_frames, parse_frames
from golfkit.hash_seeds import seeds_for
from golfkit.helpers import blamed_on, load_helper
from golfkit.process.child import Conditions
from golfkit.process.parallel import parallel_map
from golfkit.runners.function import run_function
from golfkit.runners.program import run_program
from golfkit.verdict import Outcome, Refusal, Run, Verdict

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
    first, *others = seeds or seeds_for(source, len(cases))
    conditions = Conditions(time_limit or challenge.settings.time_limit, first, leash)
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
    is_lone_call = challenge.kind == "function" and len(cases) == 1
    runs = run_all(challenge, source, inputs * (1 + is_lone_call), conditions)
    runs += [NOT_RUN] * (len(cases) - len(runs))
    pairs = zip(cases, runs, strict=False)
    verdicts = [decide(challenge, source, case, run, role) for case, run in pairs]
    if not (is_lone_call and verdicts[0].passed):
        return verdicts
    later = runs[1:]
    if before:
        later += run_all(challenge, source, [*before, *inputs], conditions)[len(before) :]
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
    conditions = Conditions(time_limit or challenge.settings.time_limit)
    runs: list[Run] = []
    while len(runs) < len(inputs):  # a call that hangs takes its process with it
        runs += run_all(challenge, source, inputs[len(runs) :], conditions)
    return [_answer(challenge, given, run) for given, run in zip(inputs, runs, strict=True)]


def run_all(
    challenge: Challenge, source: bytes, inputs: Sequence[Input], conditions: Conditions
) -> list[Run]:
    """The runs, unjudged. A function's stop at the first call that ends its process."""
    if challenge.kind == "function":
        return run_function(source, challenge.settings.function, inputs, conditions)
    runner = run_program
    if challenge.kind == "animation":
        from golfkit.runners.animation import run_animation

        runner = run_animation
    with parallel_map(lambda given: runner(source, given, conditions), inputs) as runs:
        return list(runs)


def decide(
    challenge: Challenge, source: bytes, case: Case, run: Run, role: Role = "entry"
) -> Verdict:
    """The verdict on one run."""
    verdict = _decide(challenge, source, case, run, role)
    return _remarked(verdict, CONFINED) if _DENIAL.search(run.stderr) else verdict


def _decide(challenge: Challenge, source: bytes, case: Case, run: Run, role: Role) -> Verdict:
    # An entry may end in an error, so running out of memory matters only if its output is wrong.
    has_output = run.fault is Outcome.MEMORY_LIMIT and run.output is not None and role == "entry"
    if run.fault and not has_output:
        return Verdict(case, run, run.fault, run.reason)
    if role == "reference" and run.status != 0:
        return Verdict(case, run, Outcome.CRASH, "a reference must exit with status 0")
    ruling = _rule(challenge, source, case, run.output)
    if run.fault and not ruling.accepted:
        return Verdict(case, run, run.fault, run.reason)
    outcome = Outcome.PASSED if ruling.accepted else Outcome.WRONG_ANSWER
    return Verdict(case, run, outcome, ruling.reason, ruling.exhibit, ruling.rows)


def _answer(challenge: Challenge, given: Input, run: Run) -> Case | Refusal:
    if run.fault:
        return Refusal(given, run.fault, run.reason)
    if run.status != 0:
        printed = run.output if challenge.kind == "program" else ""
        message = (run.stderr.strip() or printed.strip()).rpartition("\n")[2]
        return Refusal(given, Outcome.CRASH, message or f"exit status {run.status}")
    expected = format_frames(run.output.frames()) if challenge.kind == "animation" else run.output
    return Case("a generated input", given, expected)


def _rule(challenge: Challenge, source: bytes, case: Case, actual: Any) -> Ruling:
    expected: Any = _expected_frames(case) if challenge.kind == "animation" else case.expected
    if challenge.has_checker:
        args = case.input.args
        if challenge.kind == "function":  # copies, as a checker may well sort or pop them
            args, expected, actual = marshal.loads(marshal.dumps((args, expected, actual), 2))
        attempt = Attempt(case.input.stdin, args, expected, actual, source)
        return _ask_checker(challenge, attempt)
    if challenge.kind == "animation":
        return _compare_frames(expected, list(actual.frames()))
    comparison = challenge.comparison_for(case)
    if challenge.kind == "function":
        return Ruling(comparison.same_value(expected, actual))
    if comparison.same_text(expected, actual):
        return accept()
    return reject(comparison.token_fault(expected, actual) if comparison.by_tokens else "")


def _ask_checker(challenge: Challenge, attempt: Attempt[Any]) -> Ruling:
    check = load_helper(challenge.checker, "check")
    with blamed_on(challenge.checker):
        ruling = check(attempt)
    if not isinstance(ruling, Ruling):
        raise GolfError(
            f"{shown(challenge.checker)} returned {type(ruling).__name__};"
            " return accept() or reject(reason)"
        )
    return ruling


def _expected_frames(case: Case) -> list[Frame]:
    try:
        return parse_frames(case.expected)
    except ValueError as error:
        raise GolfError(
            f"{case.name}: the expected output is not frames, as {error}; run `golf regen`"
        ) from None


def _compare_frames(expected: list[Frame], actual: list[Frame]) -> Ruling:
    for number, (wanted, got) in enumerate(zip_longest(expected, actual)):
        if got is None:
            return reject(f"frame {number} never shows", (wanted.screen, ""))
        if wanted is None:
            return reject(f"frame {number} is one too many", ("", got.screen))
        if wanted.screen != got.screen:
            return reject(f"frame {number} differs", (wanted.screen, got.screen))
        # Nobody can see whether a program waits before it ends.
        if wanted.pause != got.pause and number < len(expected) - 1:
            pauses = f"expected '{describe_pause(wanted.pause)}', got '{describe_pause(got.pause)}'"
            return reject(f"frame {number} has a wrong pause: {pauses}", (got.screen, got.screen))
    return accept()
