"""golf check"""

from pathlib import Path
from typing import Any

import click

from golfkit.cli.shared import common
from golfkit.cli.shared.common import chosen_with_entries, echo_result
from golfkit.cli.shared.words import Command
from golfkit.course import git
from golfkit.course.repository import select_case_file
from golfkit.course.solutions import Solution
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.judging.batches import Job, job_for, judged_in_order
from golfkit.report import as_json as json_of
from golfkit.report.summary import Committed, label


@click.command("check", cls=Command)
@common.names_argument
@common.entries_option
@click.option("--case", "case_name", metavar="CASE", help="Run only this case file.")
@common.json_option
@common.fresh_option
def command(
    names: tuple[str, ...], entries: tuple[Path, ...], case_name: str | None, as_json: bool
) -> int:
    """Judge entries and references on their cases."""
    pairs = chosen_with_entries(names, entries, common.Takes.SOLUTION)
    challenges = [*dict.fromkeys(challenge for challenge, _ in pairs)]
    if case_name and len(challenges) > 1:
        raise GolfError("name the one challenge that the case belongs to, before --case")
    files = [select_case_file(challenges[0], case_name)] if case_name else []
    committed = git.committed_entries(challenges[0].root)
    width = max(len(label(each, entry)) for each in challenges for entry in (None, *each.entries()))
    played, unplayed = common.played_of(challenges, keeps_all=bool(names or as_json or entries))
    rows, wanted = [], {*played}
    work = (job_for(challenge, only, files) for challenge, only in pairs if challenge in wanted)
    with judged_in_order(work) as jobs:
        for job in jobs:
            rows.append(_row(job, committed))
            if entries[1:]:
                rows[-1]["entry"] = shown(job.entries[0].path)
            if not as_json:
                echo_result(job, committed, width)
    if as_json:
        common.echo_json(rows)
    elif unplayed:
        click.echo(unplayed)
    return int(any(row["passed"] is False for row in rows))


def _figures(job: Job, entry: Solution | None, committed: Committed) -> dict[str, Any]:
    if entry is None:
        return {"bytes": None, "characters": None, "change": None, "spare": {}}
    challenge = job.challenge
    earlier = committed.get(entry.path) or committed.get(challenge.path("entry"))
    return {
        **json_of.sizes(challenge, entry.source),
        "change": challenge.measure().change(entry.source, earlier),
        "spare": job.spare(entry),
    }


def _row(job: Job, committed: Committed) -> dict[str, Any]:
    """Its own figures are those of the shortest entry that passes, or else of the first."""
    return {
        "name": job.challenge.name,
        "passed": not job.wrong if job.challenge.names_reference else job.passed,
        **_figures(
            job, job.best(job.challenge.measure()) or next(iter(job.entries), None), committed
        ),
        "entries": [
            {"path": shown(each.path), "passed": each not in job.wrong}
            | _figures(job, each, committed)
            for each in job.entries
        ],
        "unjudged": [*map(shown, job.challenge.unjudged())],
        "cases": max((tally.cases for tally in job.tallies.values()), default=0),
        "failures": [
            {
                "solution": solution.role,
                "path": shown(solution.path),
                **json_of.failure(job.challenge, verdict),
                "count": job.tallies[solution].counts[verdict.outcome],
            }
            for solution in job.wrong
            for _, verdict in job.tallies[solution].failures.values()
        ],
    }
