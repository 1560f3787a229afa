"""golf play"""

import sys
from pathlib import Path

import click

from golfkit.authoring.output import require_free, write_output
from golfkit.checker import Frame
from golfkit.cli.shared.common import Takes, chosen_entry, echo_lines, echo_status, entry_option
from golfkit.course.challenge import Challenge
from golfkit.course.repository import select_case_file
from golfkit.display.text import beside, escaped, indented
from golfkit.errors import GolfError
from golfkit.formats.case import Case
from golfkit.formats.files import shown
from golfkit.formats.frames import format_frames
from golfkit.judging.judge import judge
from golfkit.judging.verdict import Verdict
from golfkit.report.failure import failure_lines
from golfkit.report.play.film import cropped

MOST_LINES = 200
MOST_CALLS = 5
MARGIN = 2  # scrolling may leave an animation far down the window


@click.command("play")
@click.argument("name")
@click.argument("case_name", metavar="[CASE]", required=False)
@click.option("--reference", is_flag=True, help="Play the reference, not the entry.")
@entry_option
@click.option("--speed", type=click.FloatRange(0.01), default=1, metavar="X", help="Speed factor.")
@click.option("--gif", type=click.Path(dir_okay=False, path_type=Path), help="Write a GIF instead.")
@click.option("--force", is_flag=True, help="Replace the GIF if it exists.")
def command(
    name: str,
    case_name: str | None,
    reference: bool,
    entry: Path | None,
    speed: float,
    gif: Path | None,
    force: bool,
) -> int:
    """Show a run as a person would see it."""
    challenge, only = chosen_entry(name, entry, Takes.SOLUTION)
    if gif and not challenge.kind.uses_terminal:
        raise GolfError(f"{challenge.name} is no animation; leave out --gif")
    if gif:
        require_free(gif, force=force)
    if reference and only:
        raise GolfError(f"choose one of --reference and {'--entry' if entry else name}")
    played = None if reference else only or challenge.shortest_entry()
    solution = played or challenge.solution("reference")
    role, source = solution.role, solution.source
    verdicts = judge(challenge, source, _cases(challenge, case_name), role=role)
    for verdict in verdicts:
        if challenge.kind.uses_terminal:
            _animate(challenge.kind.frames(verdict.run.output, verdict.rows), speed, gif, force)
        else:
            echo_lines(_side_by_side(challenge, verdict))
        echo_status("pass" if verdict.passed else "FAIL", escaped(f"{role} on {verdict.case.name}"))
        if not verdict.passed:
            echo_lines(indented(failure_lines(challenge, role, verdict)))
    return int(not all(verdict.passed for verdict in verdicts))


def _cases(challenge: Challenge, case_name: str | None) -> list[Case]:
    """The named file's cases; by default those of an example, or else of the first file."""
    file = select_case_file(challenge, case_name) if case_name else challenge.example_file()
    return file.load()[:MOST_CALLS]


def _side_by_side(challenge: Challenge, verdict: Verdict) -> list[str]:
    kind, run = challenge.kind, verdict.run
    right = [] if run.fault and not run.output else kind.expected_lines(run.output, MOST_LINES)
    return beside(kind.input_lines(verdict.case.input, MOST_LINES), ["output:", *indented(right)])


def _animate(seen: list[Frame], speed: float, gif: Path | None, force: bool) -> None:
    frames = cropped(seen, 0 if gif else MARGIN)
    if not frames:
        click.echo("nothing ever reaches the screen")
    elif gif:
        from golfkit.report.play.gif import render

        write_output(gif, render(frames, speed), force=force)
        click.echo(escaped(f"wrote {shown(gif)}"))
    elif sys.stdout.isatty():
        from golfkit.report.play.live import play

        play(frames, speed)
    else:
        echo_lines(map(escaped, format_frames(frames).removesuffix("\n").split("\n")))
