"""What the commands share that take a file with no course around it."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from golfkit.authoring.loose import Samples
from golfkit.cli.shared.common import file_option, read_source, venue_option
from golfkit.cli.shared.words import ARGUMENTS
from golfkit.course.naming import is_loose
from golfkit.course.solutions import Solution
from golfkit.errors import GolfError

_OPTIONS = (
    file_option("--input", "inputs", multiple=True, help="A sample of a loose program's input."),
    file_option("--table", help="Samples for a loose function, such as `[1, 2] -> 3`."),
    click.option("--function", metavar="NAME", help="Which function of a loose file is meant."),
    venue_option,
)


def samples_options(command: Callable[..., int]) -> Callable[..., int]:
    """The command gets them as one, `samples`."""

    @wraps(command)
    def gathered(
        inputs: tuple[Path, ...], table: Path | None, function: str, venue: str, **rest: Any
    ) -> int:
        arguments = tuple(click.get_current_context().meta.get(ARGUMENTS, ()))
        return command(samples=Samples(inputs, arguments, table, function, venue), **rest)

    for option in reversed(_OPTIONS):
        gathered = option(gathered)
    return gathered


def names_loose_file(words: tuple[str, ...], samples: Samples, *, has_entry: bool = False) -> bool:
    """Samples and a venue are for such a file alone, as a challenge has its own."""
    if not any(map(is_loose, words)):
        if samples != Samples():
            raise GolfError("samples, --function and --venue are only for a file in no course")
        return False
    if words[1:] or has_entry:
        raise GolfError(f"{next(filter(is_loose, words))} is in no course, so give it alone")
    return True


def loose_entry(word: str) -> Solution:
    entry = Solution(Path("standard input" if word == "-" else word), "entry", read_source(word))
    if not entry.source.strip():
        raise GolfError(f"{entry.path} is empty")
    return entry
