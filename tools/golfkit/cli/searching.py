"""What `golf shorten` and `golf pack` share: the start, the wait, and saving the result."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from golfkit.authoring.entries import destination, read_if_there, write_entry
from golfkit.budget import CORES_IF_COUNTED, Budget
from golfkit.cli.common import chosen_entry
from golfkit.cli.progress import progress_bar
from golfkit.cli.time_limit import check_time
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.display.text import counted, escaped
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.measure import MEASURES, Measure

write_option = click.option(
    "--write", is_flag=True, help="Save the result as the entry, if it is shorter."
)


TRIES_HELP = "A count of work in place of --time. With --seed, the search then repeats exactly."
tries_option = click.option("--tries", type=click.IntRange(1, 10**9), metavar="N", help=TRIES_HELP)


def budget_of(seconds: float | None, tries: int | None, usual_seconds: float) -> Budget:
    if tries and seconds is not None:
        raise GolfError("give --time or --tries, not both")
    check_time(seconds := usual_seconds if seconds is None else seconds)
    return Budget.counted(tries / CORES_IF_COUNTED) if tries else Budget.timed(seconds)


def chosen_start(
    name: str, entry: Path | None, by: str | None
) -> tuple[Challenge, Solution | None, Measure]:
    challenge, start = chosen_entry(name, entry)
    start = start or challenge.shortest_entry(by)
    # An entry that is labelled with a measure is kept for that one.
    labelled = (each for each in MEASURES if start and start.path == challenge.path("entry", each))
    return challenge, start, challenge.measure(by or next(labelled, None))


@contextmanager
def showing_progress(
    challenge: Challenge, budget: Budget, measure: Measure
) -> Iterator[Callable[[int], None]]:
    sizes: list[int] = []
    done = threading.Event()

    def keep_showing() -> None:
        while not done.wait(0.2):
            remark = counted(sizes[-1], measure.unit) if sizes else ""
            show(budget.used() / budget.size, "checking" if budget.is_interrupted else remark)

    with progress_bar(challenge.name) as show:
        thread = threading.Thread(target=keep_showing, daemon=True)
        thread.start()
        try:
            yield sizes.append
        finally:
            done.set()
            thread.join()


def offer(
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
