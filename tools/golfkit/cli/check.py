"""golf check"""

import json
from pathlib import Path
from typing import Any

import click

from golfkit import git
from golfkit.checking import Job, checking, job_for
from golfkit.cli.common import chosen, echo_result, entry_option, json_option, names_argument
from golfkit.errors import GolfError
from golfkit.repository import select_case_file
from golfkit.size import change


@click.command("check")
@names_argument
@entry_option
@click.option("--case", "case_name", metavar="CASE", help="Run only this case file.")
@json_option
def command(
    names: tuple[str, ...], entry: Path | None, case_name: str | None, as_json: bool
) -> int:
    """Judge entries and references on their cases."""
    challenges = chosen(names, entry)
    if case_name and len(challenges) > 1:
        raise GolfError("name the one challenge that the case belongs to, before --case")
    files = [select_case_file(challenges[0], case_name)] if case_name else []
    source = entry.read_bytes() if entry else None
    committed = git.committed_entries(challenges)
    width = max(len(challenge.name) for challenge in challenges)
    records = []
    with checking(job_for(challenge, source, files) for challenge in challenges) as jobs:
        for job in jobs:
            records.append(_record(job, committed[job.challenge.name]))
            if not as_json:
                echo_result(job, committed[job.challenge.name], width, entry)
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
