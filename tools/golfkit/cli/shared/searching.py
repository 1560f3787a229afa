"""What `golf shorten` and `golf pack` share: the start, the wait, and saving the result."""

import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import click

from golfkit.authoring.entries import destination, read_if_there, replace_loose, write_entry
from golfkit.authoring.loose import Samples, answered, loose_challenge
from golfkit.authoring.output import write_output
from golfkit.budget import CORES_IF_COUNTED, Budget
from golfkit.cli.shared.common import chosen_entry, echo_verbatim
from golfkit.cli.shared.loose import loose_entry
from golfkit.cli.shared.progress import progress_bar
from golfkit.cli.shared.time_limit import check_time
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution, entries_among
from golfkit.display.text import counted, escaped
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.measure import MEASURES, Measure

write_option = click.option(
    "--write", is_flag=True, help="Save the result as the entry, if it is shorter."
)
output_option = click.option(
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="Put the result alone in this new file, or with - on standard output.",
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


@dataclass(frozen=True)
class Delivery:
    """Where a search's result goes."""

    write: bool
    output: Path | None
    as_json: bool
    is_loose: bool

    def __post_init__(self) -> None:
        if self.as_json and str(self.output) == "-":
            raise GolfError("--json and --output - would share standard output; choose one")
        if self.output and str(self.output) != "-":
            if not self.output.parent.is_dir():
                raise GolfError(f"there is no folder {self.output.parent}, for --output")
            if self.output.exists():
                raise GolfError(f"{self.output} exists; choose another name for --output")

    @property
    def prints_result(self) -> bool:
        is_usual = self.is_loose and not (self.output or self.write or self.as_json)
        return is_usual or str(self.output) == "-"

    def reporting(self) -> AbstractContextManager[object]:
        """Within it, words go to standard error if standard output is for something else."""
        is_taken = self.is_loose or self.as_json or self.prints_result
        return redirect_stdout(sys.stderr) if is_taken else nullcontext()

    def give(self, source: bytes) -> None:
        """The result, or the start if nothing is shorter."""
        if self.prints_result:
            echo_verbatim(source)
        elif self.output:
            write_output(self.output, source, force=False)

    def offer(
        self, challenge: Challenge, entry: Solution | None, source: bytes, measure: Measure
    ) -> Path | None:
        """With --write, save a result that is shorter, and give its path."""
        if not (self.is_loose and entry):
            return _offer(challenge, entry, source, measure, self.write)
        if not self.write:
            return None
        copy = shown(replace_loose(entry, source))
        click.echo(escaped(f"Wrote {shown(entry.path)}. The old one is kept in {copy}."))
        return entry.path


def _offer(
    challenge: Challenge, entry: Solution | None, source: bytes, measure: Measure, write: bool
) -> Path | None:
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
    else:
        copy = write_entry(challenge.root, path, old, source)
        kept = f" The uncommitted entry is kept in {escaped(shown(copy))}." if copy else ""
        click.echo(f"Wrote {name}.{kept}")
        return path
    return None


def lent(challenge: Challenge, paths: Sequence[Path]) -> tuple[list[bytes], list[bytes]]:
    """Of the programs in these files, folders and zips: rivals for this challenge, and the rest."""
    rivals, others = list[bytes](), list[bytes]()
    for path in paths:
        scripts = _scripts_in(path)
        named = entries_among(challenge.root, scripts)
        own = [each.source for each in named.pop(challenge.name.removesuffix(".py"), [])]
        rest = [each.source for entries in named.values() for each in entries]
        # Where none is named after a challenge, as in `ideas/`, they are all taken to be for this.
        is_sorted = own or any((challenge.root / "cases" / name).is_dir() for name in named)
        rivals += own if is_sorted else rest
        others += rest if is_sorted else []
    return rivals, others


@cache
def _scripts_in(path: Path) -> dict[Path, bytes]:
    from golfkit.formats import bundles

    with bundles.opened(path) as bundle:
        names = {new: name for name in bundle.files if (new := bundles.entry_name(name))}
        if not names:
            raise GolfError(f"{shown(path)} holds no .py file to take pieces from")
        return {new: bundle.read(name) for new, name in names.items()}


@contextmanager
def loose_start(
    word: str, samples: Samples, by: str | None, delivery: Delivery
) -> Iterator[tuple[Challenge, Solution, Measure]]:
    if word == "-" and delivery.write:
        raise GolfError("--write cannot replace standard input; leave it out")
    with loose_challenge(entry := loose_entry(word), samples) as challenge:
        yield answered(challenge, entry), entry, challenge.measure(by)
