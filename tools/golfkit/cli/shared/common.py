"""Options and output that several subcommands share."""

import json
import sys
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import partial
from pathlib import Path

import click

from golfkit.course.challenge import Challenge, NoCases
from golfkit.course.naming import in_course
from golfkit.course.repository import challenge_names, find_root, loose_case_faults, select
from golfkit.course.solutions import Solution, all_solutions, owner_of
from golfkit.display.text import escaped, indented, program_lines
from golfkit.errors import PASSED_OVER, GolfError
from golfkit.formats.files import FILE_LIMIT, decode, read_bytes, shown, too_large
from golfkit.judging import memory
from golfkit.judging.batches import Job
from golfkit.measure import MEASURES
from golfkit.report.summary import Committed, summary
from golfkit.venues import venues

MOST_UNPLAYED = 10
COLOURS = {"pass": "green", "took": "green", "FAIL": "red"}

names_argument = click.argument("names", nargs=-1, metavar="[NAME]...")


def _only_one(_: click.Context, __: click.Parameter, paths: tuple[Path, ...]) -> Path | None:
    if len(paths) > 1:
        raise GolfError("give --entry only once here")
    return paths[0] if paths else None


file_option = partial(click.option, type=click.Path(exists=True, dir_okay=False, path_type=Path))
seconds_option = partial(click.option, "--time", "seconds", metavar="S")
_entry = partial(file_option, multiple=True, help="Take this file in place of the entry.")
entry_option = _entry("--entry", callback=_only_one)
entries_option = _entry("--entry", "entries")
by_option = click.option("--by", type=click.Choice(MEASURES), help="The measure.  [default: bytes]")
fresh_option = click.option(
    "--fresh",
    is_flag=True,
    expose_value=False,
    callback=lambda context, option, is_given: memory.ignore() if is_given else None,
    help="Ignore remembered results.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
venue_option = click.option("--venue", type=click.Choice(venues()), help="Follow a site's rules.")


class Takes(Enum):
    """Which files a command can judge, when one is given for NAME."""

    NOTHING = auto()  # a solution of the course only points to its challenge
    ENTRY = auto()
    SOLUTION = auto()  # a reference too


def chosen(
    names: Sequence[str], entry: Path | None = None, takes: Takes = Takes.NOTHING
) -> list[Challenge]:
    """The challenges named. A file given with --entry belongs to exactly one."""
    root = find_root()
    if entry and not names and owner_of(root, entry.stem) in challenge_names(root):
        names = [owner_of(root, entry.stem)]
    challenges = select(root, names)
    if entry and len(challenges) > 1:
        raise GolfError(f"name the one challenge that {entry} solves, before --entry")
    for challenge in challenges:
        for path in challenge.named:
            _require_taken(challenge, path, entry, takes)
    return challenges if names or entry else _with_cases(root, challenges)


def _require_taken(challenge: Challenge, path: Path, entry: Path | None, takes: Takes) -> None:
    if entry and path != in_course(challenge.root, entry):
        raise GolfError(f"give {shown(path)} or --entry {entry}, not both")
    if takes is Takes.ENTRY and path == challenge.path("reference"):
        raise GolfError(f"{shown(path)} is a reference; name an entry or a challenge here")
    if takes is Takes.NOTHING and path not in all_solutions(challenge.root):
        raise GolfError(f"this command would not use {shown(path)}; name its challenge")


def chosen_with_entries(
    names: Sequence[str], paths: Sequence[Path], takes: Takes = Takes.ENTRY
) -> list[tuple[Challenge, list[Solution]]]:
    """Each file given with --entry and its challenge, or else the challenges with no such file."""
    if not paths:
        return [(challenge, []) for challenge in chosen(names, None, takes)]
    pairs = ((challenge, path) for path in paths for challenge in chosen(names, path, takes))
    return [(each, [each.solution("entry", in_course(each.root, path))]) for each, path in pairs]


def chosen_entry(
    word: str, path: Path | None, takes: Takes = Takes.ENTRY
) -> tuple[Challenge, Solution | None]:
    """The challenge, and the entry if --entry or the word itself is the path of one."""
    ((challenge, given),) = chosen_with_entries([word], [path] if path else [], takes)
    return challenge, next(iter(given or (challenge.entries() if challenge.named else [])), None)


def _with_cases(root: Path, challenges: list[Challenge]) -> list[Challenge]:
    """A stray file holds nothing else up. It is named once the command has done its work."""
    faults, kept = loose_case_faults(root), []
    for challenge in challenges:
        try:
            if challenge.case_files:
                kept.append(challenge)
        except NoCases as fault:
            faults.append(str(fault))
    if not kept:
        raise GolfError(faults[0])
    pass_over(*faults)
    return kept


def played_of(challenges: list[Challenge], *, keeps_all: bool) -> tuple[list[Challenge], str]:
    """Those worth a row each, and a line for the rest: many with no solution would bury them."""
    solved = {name for name, _ in all_solutions(challenges[0].root).values()}
    idle = [each.name for each in challenges if each.name not in solved]
    if keeps_all or len(idle) <= MOST_UNPLAYED:
        return challenges, ""
    line = f"{len(idle):,} unplayed: {', '.join(idle[:3])} and {len(idle) - 3:,} more in cases/"
    return [each for each in challenges if each.name in solved], escaped(line)


def pass_over(*faults: str) -> None:
    click.get_current_context().meta.setdefault(PASSED_OVER, []).extend(faults)


def read_source(word: str) -> bytes:
    """Of a file, or for `-` of standard input."""
    if word == "-":
        return _stdin_bytes("Type the program")
    if not (path := Path(word)).is_file():
        raise GolfError(f"there is no file {word!r}")
    return read_bytes(path)


def read_stdin(*, optional: bool) -> str:
    """Nobody is asked to type an `optional` input."""
    if optional and sys.stdin.isatty():
        return ""
    return decode(_stdin_bytes("Type the input"), "standard input")


def _stdin_bytes(request: str) -> bytes:
    if sys.stdin.isatty():
        click.echo(f"{request}, then Ctrl-D on a line of its own:", err=True)
    if len(data := sys.stdin.buffer.read(FILE_LIMIT + 1)) > FILE_LIMIT:
        raise too_large("standard input")
    return data


def echo_verbatim(data: bytes, *, err: bool = False) -> None:
    """The very bytes to a pipe or a file; to a terminal, as text that cannot act on it."""
    if not (sys.stderr if err else sys.stdout).isatty():
        click.echo(data, nl=False, err=err)
    elif data:
        text = data.decode(errors="surrogateescape").removesuffix("\n")
        click.echo("\n".join(program_lines(text)), err=err)


def echo_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def echo_lines(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line)


def echo_status(word: str, rest: str) -> None:
    click.echo(f"{click.style(f'{word:8}', fg=COLOURS.get(word, 'yellow'), bold=True)}  {rest}")


def echo_result(job: Job, committed: Committed, name_width: int = 0, remark: str = "") -> None:
    """A one-line verdict for each entry, and any failures in full."""
    entries: Sequence[Solution | None] = job.entries or [None]
    for entry in entries:
        status, line = summary(job, entry, committed, name_width)
        echo_status(status, line + remark * (entry is entries[-1]))
    for path, why in job.challenge.unjudged().items():
        echo_status("skipped", f"{escaped(path.stem):{name_width}}  {why}")
    for solution in job.wrong:
        from golfkit.report.failure import tally_lines

        echo_lines(indented(tally_lines(job, solution)))
