"""golf pack"""

import random
from pathlib import Path
from typing import Any

import click

from golfkit.authoring.loose import Samples
from golfkit.budget import Budget
from golfkit.cli.shared import common, searching
from golfkit.cli.shared.loose import loose_entry, names_loose_file, samples_options
from golfkit.cli.shared.searching import (
    Delivery,
    budget_of,
    chosen_start,
    loose_start,
    showing_progress,
)
from golfkit.cli.shared.words import FileCommand
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.measure import Measure
from golfkit.packing.unpacking import text_of
from golfkit.report import as_json as json_of

USUAL_SECONDS = 15
TIME_HELP = f"Seconds to search, before the result is judged.  [default: {USUAL_SECONDS}]"


@click.command("pack", cls=FileCommand)
@click.argument("name", metavar="NAME|FILE [-- ARG...]")
@common.seconds_option(type=float, help=TIME_HELP)
@searching.tries_option
@searching.write_option
@searching.output_option
@click.option("--unpack", is_flag=True, help="Only print the entry, unpacked.")
@click.option("--seed", type=int, help="Seed for the search.")
@common.entry_option
@common.by_option
@common.json_option
@samples_options
def command(
    name: str,
    entry: Path | None,
    by: str | None,
    seconds: float | None,
    tries: int | None,
    write: bool,
    output: Path | None,
    unpack: bool,
    seed: int | None,
    as_json: bool,
    samples: Samples,
) -> int:
    """Find the shortest packed form of an entry, or of a file in no course."""
    budget = budget_of(seconds, tries, USUAL_SECONDS)
    if unpack and (write or output or as_json):
        raise GolfError("--unpack only prints, so it cannot go with --write, --output or --json")
    is_loose = names_loose_file((name,), samples, has_entry=bool(entry))
    delivery = Delivery(write, output, as_json, is_loose)
    seed = random.getrandbits(32) if seed is None else seed
    if is_loose and unpack:
        return _unpack(loose_entry(name))
    if is_loose:
        with loose_start(name, samples, by, delivery) as start:
            return _pack(*start, budget, seed, delivery)
    challenge, own, measure = chosen_start(name, entry, by)
    own = own or challenge.solution("entry")
    return _unpack(own) if unpack else _pack(challenge, own, measure, budget, seed, delivery)


def _unpack(entry: Solution) -> int:
    common.echo_verbatim(text_of(entry).encode())
    return 0


def _pack(
    challenge: Challenge,
    start: Solution,
    measure: Measure,
    budget: Budget,
    seed: int,
    delivery: Delivery,
) -> int:
    with budget.ended_by_ctrl_c(), delivery.reporting():
        from golfkit.packing.choosing import pack
        from golfkit.report.packing import packing_lines

        with showing_progress(challenge, budget, measure):
            result = pack(challenge, start, measure, budget, seed)
        common.echo_lines(packing_lines(result, shows_result=not delivery.prints_result))
        source = result.shorter.source if result.shorter else start.source
        written = delivery.offer(challenge, start, source, measure) if result.shorter else None
    if result.job.passed:
        delivery.give(source)
    if delivery.as_json:
        failures = [
            each for tally in result.job.tallies.values() for each in tally.failures.values()
        ]
        row: dict[str, Any] = {"name": challenge.name, "passed": bool(result.job.passed)}
        row |= {"before": measure.size(start.source), "after": measure.size(source)}
        row |= json_of.program(challenge, source) | {
            "packing": result.shorter.packing if result.shorter else "",
            "written": written and shown(written),
            "failures": [json_of.failure(challenge, verdict) for _, verdict in failures],
        }
        common.echo_json(row)
    return int(not result.job.passed)
