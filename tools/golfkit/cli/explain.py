"""golf explain"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from golfkit.authoring.loose import Samples, answered, loose_challenge
from golfkit.cli.shared import common
from golfkit.cli.shared.loose import loose_entry, names_loose_file, samples_options
from golfkit.cli.shared.words import FileCommand
from golfkit.course.challenge import Challenge, NoCases
from golfkit.course.repository import select_case_file
from golfkit.course.solutions import Solution
from golfkit.display.text import counted, escaped
from golfkit.errors import GolfError
from golfkit.explaining.explanation import explained, runnable
from golfkit.formats.case import Case, Input
from golfkit.formats.files import shown
from golfkit.packing.encoding import decoded
from golfkit.packing.unpacking import text_of
from golfkit.report import as_json as json_of

MOST_CASES = 5  # of one file


@click.command("explain", cls=FileCommand)
@click.argument("name", metavar="NAME|FILE [-- ARG...]")
@click.option("--code", is_flag=True, help="Print only a readable program that runs.")
@click.option("--case", "case_name", metavar="CASE", help="Show the values on this case.")
@common.entry_option
@common.json_option
@samples_options
def command(
    name: str,
    code: bool,
    case_name: str | None,
    entry: Path | None,
    as_json: bool,
    samples: Samples,
) -> int:
    """Lay a golfed program out, name its tricks, and show what its pieces hold."""
    if code and as_json:
        raise GolfError("choose one of --code and --json")
    is_loose = names_loose_file((name,), samples, has_entry=bool(entry))
    if is_loose and case_name:
        raise GolfError("--case is for a challenge; give a loose file a sample with --input")
    subject = _loose(name, samples, code) if is_loose else _in_course(name, entry, case_name)
    with subject as (challenge, solution, cases):
        try:
            if code:
                _echo_code(challenge, solution, cases)
            else:
                _echo_explanation(challenge, solution, cases, as_json=as_json)
        except RecursionError:
            raise GolfError(f"{shown(solution.path)} is nested too deeply to explain") from None
    return 0


Subject = tuple[Challenge, Solution, list[Case]]


@contextmanager
def _loose(word: str, samples: Samples, needs_outputs: bool) -> Iterator[Subject]:
    entry = loose_entry(word)
    with loose_challenge(entry, samples, is_run=not samples.is_empty) as challenge:
        cases = challenge.held[:MOST_CASES] if challenge.is_sampled else []
        if cases and needs_outputs:
            cases = []
            with suppress(GolfError):  # a program that fails can be read all the same
                cases = answered(challenge, entry).held[:MOST_CASES]
        yield challenge, entry, cases


@contextmanager
def _in_course(word: str, path: Path | None, case_name: str | None) -> Iterator[Subject]:
    challenge, entry = common.chosen_entry(word, path)
    cases = []
    with suppress(*() if case_name else (NoCases,)):
        file = select_case_file(challenge, case_name) if case_name else challenge.example_file()
        cases = file.load()[:MOST_CASES]
    yield challenge, entry or challenge.shortest_entry() or challenge.solution("entry"), cases


def _echo_code(challenge: Challenge, entry: Solution, cases: list[Case]) -> None:
    code = runnable(text_of(entry), entry.source, challenge, cases)
    common.echo_verbatim(code)
    if code is entry.source:
        click.echo("golf: it is right only as it stands, so its layout is unchanged", err=True)


def _echo_explanation(
    challenge: Challenge, entry: Solution, cases: list[Case], *, as_json: bool
) -> None:
    text, sizes = text_of(entry), json_of.sizes(challenge, entry.source)
    found = explained(text, challenge, [each.input for each in cases])
    if as_json:
        row = {"path": shown(entry.path), **sizes, "unpacked": text, "lines": found.lines}
        values = [{"code": code, "values": words} for code, words in found.values]
        common.echo_json(row | {"tricks": [e._asdict() for e in found.tricks], "values": values})
        return
    heading = f"# {shown(entry.path)}: {counted(sizes['bytes'], 'byte')}"
    if text != decoded(entry.source):
        heading += f", {counted(sizes['characters'], 'character')}; shown unpacked"
    if found.values and cases[0].input != Input():
        heading += f". The values are from {cases[0].name}."
    elif not cases:
        heading += ". A sample input would show the values of any puzzling sums."
    common.echo_lines(map(escaped, [heading, "", *found.lines]))
