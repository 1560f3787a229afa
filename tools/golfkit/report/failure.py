"""The full account of a failure."""

import shlex
import signal
from collections.abc import Iterator
from pathlib import Path

from golfkit.case import Case, Input
from golfkit.challenge import Challenge
from golfkit.checking import Tally
from golfkit.report.diff import screens, text_diff
from golfkit.report.text import MOST_LINES, beside, clipped, counted, escaped, excerpt, indented
from golfkit.report.values import value_diff, value_lines
from golfkit.repository import as_argument
from golfkit.verdict import Outcome, Run, Verdict


def tally_lines(
    challenge: Challenge, role: str, tally: Tally, entry_path: Path | None = None
) -> list[str]:
    """The first failure of each kind in full, and the others by name."""
    lines = []
    for file, verdict in tally.failures.values():
        command = ["golf", "check", as_argument(challenge), "--case", file.name]
        if entry_path:
            command += ["--entry", str(entry_path)]
        lines += failure_lines(challenge, role, verdict, shlex.join(command))
    in_full = {verdict.case.name for _, verdict in tally.failures.values()}
    if names := [name for name in tally.failed_names if name not in in_full]:
        if unnamed := tally.failed - len(in_full) - len(names):
            names.append(f"and {unnamed:,} more")
        lines.append(escaped(f"also failed: {', '.join(names)}"))
    if skipped := tally.counts[Outcome.NOT_RUN]:
        lines.append(f"{counted(skipped, 'later case')} not run")
    return lines


def failure_lines(challenge: Challenge, role: str, verdict: Verdict, repeat: str = "") -> list[str]:
    details = [
        *input_lines(challenge, verdict.case.input),
        *difference_lines(challenge, verdict),
        *_ending_lines(verdict.run),
    ]
    if repeat:
        details.append(f"repeat with: {escaped(repeat)}")
    return [headline(role, verdict), *indented(details)]


def headline(role: str, verdict: Verdict) -> str:
    reason = f": {clipped(verdict.reason, 300)}" if verdict.reason else ""
    return escaped(f"{role}: {verdict.outcome} on {verdict.case.name}{reason}")


def input_lines(challenge: Challenge, given: Input, most: int = MOST_LINES) -> list[str]:
    if challenge.kind == "function":
        return list(_argument_lines(given)) or ["no arguments"]
    lines = []
    if given.args:
        lines.append(f"arguments: {escaped(clipped(shlex.join(given.args), 300))}")
    if given.stdin:
        lines += ["input:", *indented(excerpt(given.stdin, most))]
    return lines or ["no input"]


def _argument_lines(given: Input) -> Iterator[str]:
    for number, lines in enumerate(map(value_lines, given.args), 1):
        if len(lines) == 1:
            yield f"argument {number}: {lines[0]}"
        else:
            yield from [f"argument {number}:", *indented(lines)]


def case_lines(challenge: Challenge, case: Case) -> list[str]:
    """A case's input and expected output."""
    output = value_lines(case.expected) if challenge.kind == "function" else excerpt(case.expected)
    return [*input_lines(challenge, case.input), "output:", *indented(output)]


def difference_lines(challenge: Challenge, verdict: Verdict) -> list[str]:
    expected, actual = verdict.case.expected, verdict.run.output
    if verdict.exhibit:
        return screens(*verdict.exhibit)
    if challenge.kind == "animation":
        return []
    if verdict.run.fault:
        return ["output so far:", *indented(excerpt(actual, 5))] if actual else []
    if challenge.kind == "function":
        return value_diff(expected, actual)
    if challenge.has_checker:  # the expected output is only one of the right ones
        return ["output:", *indented(excerpt(actual))]
    if challenge.comparison_for(verdict.case).by_tokens:  # the reason names the token
        return beside(["expected", *excerpt(expected)], ["got", *excerpt(actual)])
    return text_diff(expected, actual, exact=challenge.settings.exact)


def _ending_lines(run: Run) -> list[str]:
    lines = []
    if run.stderr.strip():
        lines += ["standard error:", *indented(excerpt(run.stderr, 12, tail=True))]
    if run.status > 0:
        lines.append(f"exit status {run.status}")
    elif run.status < 0 and run.fault in (None, Outcome.CRASH):
        lines.append(f"killed by signal {-run.status} ({signal.strsignal(-run.status)})")
    return lines
