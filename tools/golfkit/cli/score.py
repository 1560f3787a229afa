"""golf score"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from golfkit.cli.shared.common import (
    Takes,
    by_option,
    chosen,
    echo_lines,
    fresh_option,
    json_option,
    names_argument,
    played_of,
)
from golfkit.cli.shared.progress import progress_bar
from golfkit.course import git
from golfkit.course.challenge import Challenge
from golfkit.course.repository import challenge_names
from golfkit.course.solutions import entries_among
from golfkit.errors import GolfError
from golfkit.report.readme import refresh_readme
from golfkit.report.score_table import ScoreTable, groups_of
from golfkit.report.scoreboard import Others, Score, scoring

_RED = click.style("fails", fg="red", bold=True)


@click.command("score")
@names_argument
@click.option(
    "--against", metavar="REV|DIR|ZIP", help="Judge these entries too, and compare with them."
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
    challenges = chosen(names, takes=Takes.ENTRY)
    root = challenges[0].root
    others = _others(challenges, None if readme else against)
    challenges, unplayed = played_of(challenges, keeps_all=bool(names or as_json or against))
    groups = {} if as_json else groups_of(challenges)
    challenges.sort(key=lambda each: groups.get(each.name, ""))
    table = ScoreTable(
        challenges,
        by or "bytes",
        shows_change=not readme,
        shows_theirs=others.are_judged,
        groups=groups,
        unplayed=unplayed,
    )
    scores: list[Score] = []
    is_terminal = sys.stdout.isatty()
    with progress_bar("scoring") as advance, scoring(challenges, others, by) as results:

        def noted() -> Iterator[Score]:
            for score in results:
                scores.append(score)
                advance(len(scores) / len(challenges), f"{len(scores)} of {len(challenges)}")
                yield score

        for line in table.terminal_lines(noted()):
            if not (as_json or markdown or readme):
                # The progress bar stands in for sys.stdout, and keeps below what is printed there.
                click.echo(re.sub(r"\bfails\b(?!;)", _RED, line), sys.stdout, color=is_terminal)
    if as_json:
        click.echo(json.dumps([asdict(score) for score in scores], indent=2))
    elif markdown:
        click.echo(table.markdown(scores))
    elif readme:
        stale = refresh_readme(root / "README.md", table.markdown(scores))
        click.echo("refreshed README.md" if stale else "README.md is up to date")
        echo_lines(table.notes([score for score in scores if score.wrong]))
    return int(any(score.wrong for score in scores))


def _others(challenges: list[Challenge], against: str | None) -> Others:
    """What --against names is judged. HEAD is not, as it only shows what an edit has changed."""
    root, path = challenges[0].root, Path(against or "")
    if against and (path.is_dir() or path.suffix.lower() in (".zip", ".py")):
        from golfkit.formats.bundles import read_bundle

        if not path.exists():
            raise GolfError(f"there is no file {against!r}")
        entries = entries_among(root, read_bundle(path))
        if entries.keys().isdisjoint(challenge_names(root)):
            raise GolfError(f"{against} holds no NAME.py for any challenge here")
    else:
        revision = git.resolve(root, against) if against else "HEAD"
        entries = entries_among(root, git.committed_entries(root, revision))
        for each in challenges:  # a rival that was named is compared with its own earlier self
            if same := [old for old in entries.get(each.name, []) if old.path in each.named]:
                entries[each.name] = same
    return Others(entries, are_judged=bool(against))
