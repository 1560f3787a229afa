"""golf shorten"""

import gc
import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from golfkit.case import Case
from golfkit.challenge import Challenge
from golfkit.cli.common import echo_lines, progress_bar
from golfkit.errors import GolfError
from golfkit.files import shown
from golfkit.report.text import counted, escaped
from golfkit.repository import select_one
from golfkit.saving import save_found
from golfkit.shorten.budget import Budget

LONGEST_SEARCH = 86_400


@click.command("shorten")
@click.argument("name")
@click.option(
    "--time",
    "seconds",
    type=float,
    default=60,
    show_default=True,
    metavar="S",
    help="Seconds to take, the final check included.",
)
@click.option("--write", is_flag=True, help="Save the result as the entry, if it is shorter.")
@click.option("--save", is_flag=True, help="Keep as cases the inputs that refuted a candidate.")
@click.option("--seed", type=int, help="Seed for the inputs and the search.")
def command(name: str, seconds: float, write: bool, save: bool, seed: int | None) -> int:
    """Search for a shorter entry that is still right."""
    if not 0 < seconds <= LONGEST_SEARCH:
        raise GolfError(f"--time must be more than 0 and at most {LONGEST_SEARCH:,} seconds")
    challenge, budget = select_one(name), Budget(seconds)
    with budget.ended_by_ctrl_c():
        from golfkit.shorten.account import account
        from golfkit.shorten.preparation import WrongReference
        from golfkit.shorten.shortening import Shortener
        from golfkit.shorten.writing import read_entry

        gc.set_threshold(50_000)  # the search makes millions of nodes, and few cycles
        entry = read_entry(challenge)
        shortener = Shortener(
            challenge, entry, budget, random.getrandbits(32) if seed is None else seed
        )
        try:
            with _showing_progress(challenge, budget, shortener.best_size):
                result = shortener.run(wants_refuters=save)
        except WrongReference as fault:
            click.echo(escaped(str(fault)))
            return 1
        echo_lines(account(challenge, result))
        if save:
            _save(challenge, result.refuters)
        if result.source is not None:
            _offer(challenge, entry, result.source, write)
    return int(result.wrong_entry is not None)


@contextmanager
def _showing_progress(
    challenge: Challenge, budget: Budget, best_size: Callable[[], int | None]
) -> Iterator[None]:
    done = threading.Event()

    def keep_showing() -> None:
        while not done.wait(0.2):
            remark = counted(size, "byte") if (size := best_size()) else ""
            show(1 - budget.left() / budget.seconds, "checking" if budget.interrupted else remark)

    with progress_bar(challenge.name) as show:
        thread = threading.Thread(target=keep_showing, daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()


def _save(challenge: Challenge, refuters: list[Case]) -> None:
    for case in refuters:
        save_found(challenge, case, "shorten")
    click.echo(f"Saved {counted(len(refuters), 'case')} in {escaped(shown(challenge.folder))}.")


def _offer(challenge: Challenge, entry: bytes | None, source: bytes, write: bool) -> None:
    from golfkit.shorten.writing import write_entry

    path = escaped(shown(challenge.entry))
    if entry is not None and len(source) >= len(entry):
        click.echo(f"Not written, as it is no shorter than {path}.")
    elif not write:
        click.echo(f"With --write it would be saved as {path}.")
    elif copy := write_entry(challenge, entry, source):
        click.echo(f"Wrote {path}. The uncommitted entry is kept in {escaped(shown(copy))}.")
    else:
        click.echo(f"Wrote {path}.")
