"""golf run"""

from dataclasses import replace
from pathlib import Path

import click

from golfkit.cli.shared.common import Takes, chosen_entry, echo_verbatim, entry_option, read_stdin
from golfkit.course.challenge import Challenge
from golfkit.display.text import escaped
from golfkit.execution.run import Run


@click.command("run")
@click.argument("name")
@click.argument("words", nargs=-1, metavar="[-- ARG...]")
@entry_option
def command(name: str, words: tuple[str, ...], entry: Path | None) -> int:
    """Run the entry once, on standard input or the ARGs, and show all that it writes."""
    challenge, named = chosen_entry(name, entry, Takes.SOLUTION)
    if challenge.names_reference:
        named = challenge.solution("reference")
    solution = named or challenge.shortest_entry() or challenge.solution("entry")
    if solution.role == "entry" and (reason := challenge.venue.refusal(solution.source)):
        click.echo(f"golf: refused: {reason}", err=True)
        return 1
    text = read_stdin(optional=bool(words) or not _reads_stdin(challenge))
    given = challenge.kind.typed_case(text, words).input
    conditions = replace(challenge.conditions(solution.role), keeps_all=True)
    (run,) = challenge.kind.run(solution.source, [given], conditions)
    for stream, err in ((challenge.kind.written(run), False), (run.stderr, True)):
        echo_verbatim(stream.encode(errors="surrogateescape"), err=err)
    if ending := _ending(run):
        click.echo(escaped(f"golf: {ending}"), err=True)
    return int(bool(ending))


def _reads_stdin(challenge: Challenge) -> bool:
    files = challenge.kind.case_files()
    return bool(challenge.kind.function) or not files or bool(files[0].read()[0].input.stdin)


def _ending(run: Run) -> str:
    if run.fault:
        return f"{run.fault}: {run.reason}" if run.reason else run.fault
    return f"exit status {run.status}" if run.status else ""
