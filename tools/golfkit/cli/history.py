"""golf history"""

import click

from golfkit.cli.common import echo_result
from golfkit.cli.tables import echo_table
from golfkit.course import git
from golfkit.course.repository import select_one
from golfkit.judging.batches import job_for, judged
from golfkit.report import history


@click.command("history")
@click.argument("name")
@click.option("--answer", is_flag=True, help="Print a Code Golf Stack Exchange answer.")
def command(name: str, answer: bool) -> int:
    """Show the entry's sizes through git history."""
    challenge = select_one(name)
    entry = challenge.solution("entry")
    versions = git.versions(challenge.root, entry.path)
    if answer:
        job = judged(job_for(challenge, entry))
        if not job.passed:  # a wrong entry has no score to publish
            echo_result(job, git.committed_entry(challenge))
            return 1
        click.echo(history.answer(versions, entry.source))
        return 0
    if not versions or versions[-1].source != entry.source:
        versions.append(git.Version("", "", "(not committed)", entry.source))
    echo_table(history.table(versions), left_aligned={0, 1, 4})
    return 0
