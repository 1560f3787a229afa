"""golf score"""

import json
from dataclasses import asdict

import click

from golfkit.cli.common import chosen, echo_lines, json_option, names_argument, progress_bar
from golfkit.cli.tables import echo_table
from golfkit.course import git
from golfkit.errors import GolfError
from golfkit.report import score_table
from golfkit.report.scoreboard import Score, scoring


@click.command("score")
@names_argument
@click.option("--against", metavar="REV", help="Show the change since this revision, not HEAD.")
@json_option
@click.option("--markdown", is_flag=True, help="Print a Markdown table.")
@click.option("--readme", is_flag=True, help="Refresh the table in README.md.")
def command(
    names: tuple[str, ...], against: str | None, as_json: bool, markdown: bool, readme: bool
) -> int:
    """Show the scoreboard. Only an entry that passes gets a score."""
    if [as_json, markdown, readme].count(True) > 1:
        raise GolfError("choose one of --json, --markdown and --readme")
    if readme and names:
        raise GolfError("the README's table holds every challenge; give --readme no names")
    challenges = chosen(names)
    root = challenges[0].root
    revision = git.resolve(root, against) if against else "HEAD"
    scores: list[Score] = []
    with progress_bar("scoring") as advance, scoring(challenges, revision) as results:
        for score in results:
            scores.append(score)
            advance(len(scores) / len(challenges), f"{len(scores)} of {len(challenges)}")
    if as_json:
        click.echo(json.dumps([asdict(score) for score in scores], indent=2))
    elif markdown:
        click.echo(score_table.markdown(scores))
    elif readme:
        stale = score_table.refresh_readme(root / "README.md", scores)
        click.echo("refreshed README.md" if stale else "README.md is up to date")
        echo_lines(score_table.notes([score for score in scores if score.wrong]))
    else:
        echo_table(score_table.table(scores), left_aligned={0}, totals=True)
        echo_lines(score_table.notes(scores))
    return int(any(score.wrong for score in scores))
