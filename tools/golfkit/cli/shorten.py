"""golf shorten"""

import gc
import random
from pathlib import Path

import click

from golfkit.authoring.add import save_found
from golfkit.cli.common import by_option, echo_lines, entry_option, seconds_option
from golfkit.cli.searching import budget_of, chosen_start, offer, showing_progress, write_option
from golfkit.display.text import counted, escaped
from golfkit.formats.files import shown


@click.command("shorten")
@click.argument("name")
@seconds_option(default=60.0, help="Seconds to take, the final check included.  [default: 60]")
@write_option
@click.option("--save", is_flag=True, help="Keep as cases the inputs that refuted a candidate.")
@click.option("--seed", type=int, help="Seed for the inputs and the search.")
@entry_option
@by_option
def command(
    name: str,
    entry: Path | None,
    by: str | None,
    seconds: float,
    write: bool,
    save: bool,
    seed: int | None,
) -> int:
    """Search for a shorter entry that is still right."""
    budget = budget_of(seconds)
    challenge, start, measure = chosen_start(name, entry, by)
    with budget.ended_by_ctrl_c():
        from golfkit.report.shortening import shortening_lines
        from golfkit.shorten.evidence.subjects import WrongReference
        from golfkit.shorten.shortening import shorten

        gc.set_threshold(50_000)  # the search makes millions of nodes, and few cycles
        seed = random.getrandbits(32) if seed is None else seed
        try:
            with showing_progress(challenge, budget, measure) as on_best:
                result = shorten(
                    challenge,
                    budget,
                    seed,
                    entry=start,
                    by=measure.name,
                    on_best=on_best,
                    wants_refuters=save,
                )
        except WrongReference as fault:
            click.echo(escaped(str(fault)))
            return 1
        echo_lines(shortening_lines(challenge, result))
        for case in result.refuters:
            save_found(challenge, case, "shorten")
        if save:
            cases = counted(len(result.refuters), "case")
            click.echo(f"Saved {cases} in {escaped(shown(challenge.folder))}.")
        if result.shorter:
            offer(challenge, start, result.shorter.source, measure, write)
    return int(result.wrong_entry is not None)
