"""golf history"""

import click

from golfkit.cli.common import by_option, chosen_entry, echo_result
from golfkit.cli.tables import echo_table
from golfkit.course import git
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.display.text import escaped
from golfkit.formats.files import read_text, shown
from golfkit.judging.batches import job_for, judged
from golfkit.report import history


@click.command("history")
@click.argument("name")
@by_option
@click.option("--answer", is_flag=True, help="Print a Code Golf Stack Exchange answer.")
def command(name: str, by: str | None, answer: bool) -> int:
    """Show each entry's sizes through git history."""
    challenge, named = chosen_entry(name, None)
    entries = [named] if named else challenge.entries() or [challenge.solution("entry")]
    if answer:
        return _post(challenge, entries, by)
    for entry in entries:
        versions = git.versions(challenge.root, entry.path)
        if not versions or versions[-1].source != entry.source:
            versions.append(git.Revision("", "", "(not committed)", entry.source))
        if entries[1:]:
            click.echo("\n" * (entry is not entries[0]) + escaped(shown(entry.path)))
        echo_table(history.table(versions, challenge.measure(by)), left_aligned={0, 1, 4})
    return 0


def _post(challenge: Challenge, entries: list[Solution], by: str | None) -> int:
    job, measure = judged(job_for(challenge, entries)), challenge.measure(by)
    if not (best := job.best(measure)):  # a wrong entry has no score to publish
        echo_result(job, git.committed_entries(challenge.root))
        return 1
    explanation = read_text(page) if (page := challenge.explanation(best)) else ""
    code = challenge.venue.counted(best.source, challenge.kind.function)
    versions = git.versions(challenge.root, best.path)
    click.echo(history.answer(versions, code, measure, challenge.python.version, explanation))
    return 0
