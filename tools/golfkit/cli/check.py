"""golf check"""

import json
from pathlib import Path
from typing import Any

import click

from golfkit import git
from golfkit.checking import Job, checking, job_for
from golfkit.cli.common import (
    chosen_with_entries,
    echo_result,
    entries_option,
    json_option,
    names_argument,
)
from golfkit.errors import GolfError
from golfkit.repository import select_case_file
from golfkit.size import change


@click.command("check")
@names_argument
@entries_option
@click.option("--case", "case_name", metavar="CASE", help="Run only this case file.")
@json_option
def command(
    names: tuple[str, ...], entries: tuple[Path, ...], case_name: str | None, as_json: bool
) -> int:
    """Judge entries and references on their cases."""
    pairs = chosen_with_entries(names, entries)
    challenges = [*dict.fromkeys(challenge for challenge, _ in pairs)]
    if case_name and len(challenges) > 1:
        raise GolfError("name the one challenge that the case belongs to, before --case")
    files = [select_case_file(challenges[0], case_name)] if case_name else []
    committed = git.committed_entries(challenges)
    width = max(len(challenge.name) for challenge in challenges)
    jobs = (job_for(each, entry.read_bytes() if entry else None, files) for each, entry in pairs)
    records = []
    with checking(jobs) as done:
        for job, (challenge, entry) in zip(done, pairs, strict=True):
            records.append(_record(job, committed[challenge.name]))
            if len(entries) > 1:
                records[-1]["entry"] = str(entry)
            if not as_json:
                echo_result(job, committed[challenge.name], width, entry)
    if as_json:
        click.echo(json.dumps(records, indent=2))
    return int(any(record["passed"] is False for record in records))


def _record(job: Job, committed: bytes | None) -> dict[str, Any]:
    return {
        "name": job.challenge.name,
        "passed": job.passed,
        "bytes": None if job.entry is None else len(job.entry),
        "change": change(job.entry, committed),
        "spare": job.spare,
        "cases": max((tally.cases for tally in job.tallies.values()), default=0),
        "failures": [
            {
                "solution": role,
                "case": verdict.case.name,
                "verdict": verdict.outcome,
                "reason": verdict.reason,
                "count": job.tallies[role].counts[verdict.outcome],
            }
            for role in job.wrong
            for _, verdict in job.tallies[role].failures.values()
        ],
    }
