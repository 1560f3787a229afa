"""golf history"""

import click

from golfkit.cli.shared.common import by_option, chosen_entry, echo_json, echo_result, json_option
from golfkit.cli.shared.tables import echo_table
from golfkit.course import git
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.display.text import escaped
from golfkit.errors import GolfError
from golfkit.formats.files import read_text, shown
from golfkit.judging.batches import job_for, judged
from golfkit.report import as_json as json_of
from golfkit.report import history


@click.command("history")
@click.argument("name")
@by_option
@click.option("--answer", is_flag=True, help="Print a Code Golf Stack Exchange answer.")
@json_option
def command(name: str, by: str | None, answer: bool, as_json: bool) -> int:
    """Show each entry's sizes through git history."""
    challenge, named = chosen_entry(name, None)
    entries = [named] if named else challenge.entries() or [challenge.solution("entry")]
    if answer and as_json:
        raise GolfError("choose one of --answer and --json")
    if answer:
        return _post(challenge, entries, by)
    rows = []
    for entry in entries:
        versions = git.versions(challenge.root, entry.path)
        if not versions or versions[-1].source != entry.source:
            versions.append(git.Revision("", "", "(not committed)", entry.source))
        rows += [_row(challenge, entry, each) for each in versions]
        if as_json:
            continue
        if entries[1:]:
            click.echo("\n" * (entry is not entries[0]) + escaped(shown(entry.path)))
        echo_table(history.table(versions, challenge.measure(by)), left_aligned={0, 1, 4})
    if as_json:
        echo_json(rows)
    return 0


def _row(challenge: Challenge, entry: Solution, version: git.Revision) -> dict[str, object]:
    """A version that is not committed has no commit and no date."""
    when = {"commit": version.commit or None, "date": version.date or None}
    sizes = json_of.sizes(challenge, version.source)
    return {"entry": shown(entry.path), **when, "subject": version.subject, **sizes}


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
