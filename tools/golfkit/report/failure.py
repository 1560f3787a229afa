"""The full account of a failure."""

import shlex
import signal

from golfkit.course.challenge import Challenge
from golfkit.course.repository import as_argument
from golfkit.course.solutions import Solution
from golfkit.display.diff import screens
from golfkit.display.text import clipped, counted, escaped, excerpt, indented
from golfkit.execution.run import Outcome, Run
from golfkit.formats.files import shown
from golfkit.judging.batches import Job
from golfkit.judging.verdict import Verdict


def tally_lines(job: Job, solution: Solution) -> list[str]:
    """The first failure of each kind in full, and the others by name."""
    challenge, tally, lines = job.challenge, job.tallies[solution], []
    who = shown(solution.path) if solution in job.entries and job.entries[1:] else solution.role
    for file, verdict in tally.failures.values():
        command = ["golf", "check", as_argument(challenge), "--case", file.name]
        if solution.path != challenge.path(solution.role):
            command += ["--entry", shown(solution.path)]
        lines += failure_lines(challenge, who, verdict, shlex.join(command))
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
        *challenge.kind.input_lines(verdict.case.input),
        *difference_lines(challenge, verdict),
        *_ending_lines(verdict.run),
    ]
    if repeat:
        details.append(f"repeat with: {escaped(repeat)}")
    return [headline(role, verdict), *indented(details)]


def headline(role: str, verdict: Verdict) -> str:
    reason = f": {clipped(verdict.reason, 300)}" if verdict.reason else ""
    return escaped(f"{role}: {verdict.outcome} on {verdict.case.name}{reason}")


def difference_lines(challenge: Challenge, verdict: Verdict) -> list[str]:
    if verdict.exhibit:
        return screens(*verdict.exhibit)
    return challenge.kind.difference_lines(verdict.case, verdict.run)


def _ending_lines(run: Run) -> list[str]:
    lines = []
    if run.stderr.strip():
        lines += ["standard error:", *indented(excerpt(run.stderr, 12, tail=True))]
    if run.status > 0:
        lines.append(f"exit status {run.status}")
    elif run.status < 0 and run.fault in (None, Outcome.CRASH):
        lines.append(f"killed by signal {-run.status} ({signal.strsignal(-run.status)})")
    return lines
