"""golf score"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from golfkit.cli.common import (
    by_option,
    chosen,
    echo_lines,
    fresh_option,
    json_option,
    names_argument,
)
from golfkit.cli.progress import progress_bar
from golfkit.course import git
from golfkit.course.solutions import Solution, entries_among
from golfkit.errors import GolfError
from golfkit.report import score_table
from golfkit.report.scoreboard import Score, scoring

_RED = click.style("fails", fg="red", bold=True)


@click.command("score")
@names_argument
@click.option(
    "--against", metavar="REV|DIR", help="Compare with this revision or folder, not HEAD."
)
@by_option
@json_option
@click.option("--markdown", is_flag=True, help="Print a Markdown table.")
@click.option("--readme", is_flag=True, help="Refresh the table in README.md.")
@fresh_option
def command(
    names: tuple[str, ...],
    against: str | None,
    by: str | None,
    as_json: bool,
    markdown: bool,
    readme: bool,
) -> int:
    """Show the scoreboard. Only an entry that passes gets a score."""
    if [as_json, markdown, readme].count(True) > 1:
        raise GolfError("choose one of --json, --markdown and --readme")
    if readme and names:
        raise GolfError("the README's table holds every challenge; give --readme no names")
    challenges = chosen(names)
    root = challenges[0].root
    earlier = _entries_at(root, against)
    scores: list[Score] = []
    is_terminal = sys.stdout.isatty()
    with progress_bar("scoring") as advance, scoring(challenges, earlier, by) as results:

        def noted() -> Iterator[Score]:
            for score in results:
                scores.append(score)
                advance(len(scores) / len(challenges), f"{len(scores)} of {len(challenges)}")
                yield score

        for line in score_table.terminal_lines(challenges, noted()):
            if not (as_json or markdown or readme):
                # The progress bar stands in for sys.stdout, and keeps below what is printed there.
                click.echo(re.sub(r"\bfails\b(?!;)", _RED, line), sys.stdout, color=is_terminal)
    if as_json:
        click.echo(json.dumps([asdict(score) for score in scores], indent=2))
    elif markdown:
        click.echo(score_table.markdown(scores, score_table.columns_for(challenges)))
    elif readme:
        columns = score_table.columns_for(challenges, score_table.README_COLUMNS)
        stale = score_table.refresh_readme(root / "README.md", scores, columns)
        click.echo("refreshed README.md" if stale else "README.md is up to date")
        echo_lines(score_table.notes([score for score in scores if score.wrong]))
    return int(any(score.wrong for score in scores))


def _entries_at(root: Path, against: str | None) -> dict[str, list[Solution]]:
    if against and (Path(against).is_dir() or against.endswith(".zip")):
        from golfkit.formats.bundles import read_bundle

        return entries_among(root, read_bundle(Path(against)))
    revision = git.resolve(root, against) if against else "HEAD"
    return entries_among(root, git.committed_entries(root, revision))
