"""golf pack"""

import random
import sys
from pathlib import Path

import click

from golfkit.cli.common import by_option, echo_lines, entry_option, seconds_option
from golfkit.cli.searching import (
    budget_of,
    chosen_start,
    offer,
    showing_progress,
    tries_option,
    write_option,
)
from golfkit.errors import GolfError

USUAL_SECONDS = 15


@click.command("pack")
@click.argument("name")
@seconds_option(type=float, help="Seconds to search, before the result is judged.  [default: 15]")
@tries_option
@write_option
@click.option("--unpack", is_flag=True, help="Only print the entry, unpacked.")
@click.option("--seed", type=int, help="Seed for the search.")
@entry_option
@by_option
def command(
    name: str,
    entry: Path | None,
    by: str | None,
    seconds: float | None,
    tries: int | None,
    write: bool,
    unpack: bool,
    seed: int | None,
) -> int:
    """Find the shortest packed form of an entry."""
    budget = budget_of(seconds, tries, USUAL_SECONDS)
    if unpack and write:
        raise GolfError("--unpack only prints, so it cannot go with --write")
    challenge, start, measure = chosen_start(name, entry, by)
    start = start or challenge.solution("entry")
    with budget.ended_by_ctrl_c():
        from golfkit.packing.choosing import pack
        from golfkit.packing.unpacking import text_of
        from golfkit.report.packing import packing_lines, program_lines

        if unpack:
            text = text_of(start)
            is_seen = sys.stdout.isatty()  # a file must get the very text
            click.echo("\n".join(program_lines(text)) if is_seen else text.encode(), nl=is_seen)
            return 0
        seed = random.getrandbits(32) if seed is None else seed
        with showing_progress(challenge, budget, measure):
            result = pack(challenge, start, measure, budget, seed)
        echo_lines(packing_lines(result))
        if result.shorter:
            offer(challenge, start, result.shorter.source, measure, write)
    return int(not result.job.passed)
