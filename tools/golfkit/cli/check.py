"""golf check"""

import json
from pathlib import Path
from typing import Any

import click

from golfkit.cli import common
from golfkit.cli.common import chosen_with_entries, echo_result
from golfkit.course import git
from golfkit.course.repository import select_case_file
from golfkit.errors import GolfError
from golfkit.judging.batches import Job, job_for, judged_in_order
from golfkit.measure import BYTES


@click.command("check")
@common.names_argument
@common.entries_option
@click.option("--case", "case_name", metavar="CASE", help="Run only this case file.")
@common.json_option
def command(
    names: tuple[str, ...], entries: tuple[Path, ...], case_name: str | None, as_json: bool
) -> int:
    """Judge entries and references on their cases."""
    pairs = chosen_with_entries(names, entries)
    challenges = [*dict.fromkeys(challenge for challenge, _ in pairs)]
    if case_name and len(challenges) > 1:
        raise GolfError("name the one challenge that the case belongs to, before --case")
    files = [select_case_file(challenges[0], case_name)] if case_name else []
    committed = git.committed(challenges[0].root, [each.path("entry") for each in challenges])
    width = max(len(challenge.name) for challenge in challenges)
    jobs = (
        job_for(each, each.solution("entry", path) if path else None, files) for each, path in pairs
    )
    rows = []
    with judged_in_order(jobs) as done:
        for job, (challenge, path) in zip(done, pairs, strict=True):
            earlier = committed[challenge.path("entry")]
            rows.append(_row(job, earlier) | ({"entry": str(path)} if entries[1:] else {}))
            if not as_json:
                echo_result(job, earlier, width)
    if as_json:
        click.echo(json.dumps(rows, indent=2))
    return int(any(row["passed"] is False for row in rows))


def _row(job: Job, committed: bytes | None) -> dict[str, Any]:
    source = job.entry.source if job.entry else None
    return {
        "name": job.challenge.name,
        "passed": job.passed,
        "bytes": None if source is None else BYTES.size(source),
        "change": BYTES.change(source, committed),
        "spare": job.spare(job.entry) if job.entry else {},
        "cases": max((tally.cases for tally in job.tallies.values()), default=0),
        "failures": [
            {
                "solution": solution.role,
                "case": verdict.case.name,
                "verdict": verdict.outcome,
                "reason": verdict.reason,
                "count": job.tallies[solution].counts[verdict.outcome],
            }
            for solution in job.wrong
            for _, verdict in job.tallies[solution].failures.values()
        ],
    }
