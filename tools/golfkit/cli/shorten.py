"""golf shorten"""

import gc
import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from golfkit.authoring.add import save_found
from golfkit.authoring.entries import destination, read_if_there, write_entry
from golfkit.cli.common import by_option, chosen_entry, echo_lines, entry_option, seconds_option
from golfkit.cli.progress import progress_bar
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.display.text import counted, escaped
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.measure import MEASURES, Measure
from golfkit.shorten.budget import Budget

LONGEST_SEARCH = 86_400


@click.command("shorten")
@click.argument("name")
@seconds_option(default=60.0, help="Seconds to take, the final check included.  [default: 60]")
@click.option("--write", is_flag=True, help="Save the result as the entry, if it is shorter.")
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
    if not 0 < seconds <= LONGEST_SEARCH:
        raise GolfError(f"--time must be more than 0 and at most {LONGEST_SEARCH:,} seconds")
    budget, (challenge, start) = Budget(seconds), chosen_entry(name, entry)
    start = start or challenge.shortest_entry(by)
    # An entry that is labelled with a measure is kept for that one.
    labelled = (each for each in MEASURES if start and start.path == challenge.path("entry", each))
    measure = challenge.measure(by or next(labelled, None))
    with budget.ended_by_ctrl_c():
        from golfkit.report.shortening import shortening_lines
        from golfkit.shorten.evidence.subjects import WrongReference
        from golfkit.shorten.shortening import shorten

        gc.set_threshold(50_000)  # the search makes millions of nodes, and few cycles
        seed = random.getrandbits(32) if seed is None else seed
        try:
            with _showing_progress(challenge, budget, measure) as on_best:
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
            _offer(challenge, start, result.shorter.source, measure, write)
    return int(result.wrong_entry is not None)


@contextmanager
def _showing_progress(
    challenge: Challenge, budget: Budget, measure: Measure
) -> Iterator[Callable[[int], None]]:
    sizes: list[int] = []
    done = threading.Event()

    def keep_showing() -> None:
        while not done.wait(0.2):
            remark = counted(sizes[-1], measure.unit) if sizes else ""
            show(1 - budget.left() / budget.seconds, "checking" if budget.interrupted else remark)

    with progress_bar(challenge.name) as show:
        thread = threading.Thread(target=keep_showing, daemon=True)
        thread.start()
        try:
            yield sizes.append
        finally:
            done.set()
            thread.join()


def _offer(
    challenge: Challenge, entry: Solution | None, source: bytes, measure: Measure, write: bool
) -> None:
    path, old = (entry.path, entry.source) if entry else (challenge.path("entry"), None)
    is_shorter = old is None or measure.size(source) < measure.size(old)
    if entry and is_shorter and (rival := destination(challenge, entry, source, measure)) != path:
        click.echo(f"{escaped(shown(path))} stays, as it is shorter by the other measure.")
        path, old = rival, read_if_there(rival)
    name = escaped(shown(path))
    if old is not None and measure.size(source) >= measure.size(old):
        click.echo(f"Not written, as it is no shorter than {name}.")
    elif not write:
        click.echo(f"With --write it would be saved as {name}.")
    elif copy := write_entry(challenge.root, path, old, source):
        click.echo(f"Wrote {name}. The uncommitted entry is kept in {escaped(shown(copy))}.")
    else:
        click.echo(f"Wrote {name}.")
