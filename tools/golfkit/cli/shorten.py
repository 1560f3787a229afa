"""golf shorten"""

import gc
import random
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from golfkit.authoring.add import save_found
from golfkit.authoring.loose import Samples
from golfkit.budget import Budget
from golfkit.cli.shared import common, searching
from golfkit.cli.shared.common import chosen, echo_lines, echo_status
from golfkit.cli.shared.loose import names_loose_file, samples_options
from golfkit.cli.shared.searching import (
    Delivery,
    budget_of,
    chosen_start,
    loose_start,
    showing_progress,
)
from golfkit.cli.shared.words import FileCommand
from golfkit.course.challenge import Challenge
from golfkit.course.repository import as_argument
from golfkit.course.solutions import Solution
from golfkit.display.text import counted, escaped
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.judging.judge import why_unpassable
from golfkit.measure import Measure
from golfkit.report import as_json as json_of
from golfkit.shorten.rounds import CourseRun, Saving

if TYPE_CHECKING:
    from golfkit.shorten.shortening import Shortening

USUAL_SECONDS, SECONDS_IF_LOOSE = 60, 10
TIME_HELP = (
    "Seconds for each challenge, the final check included."
    f"  [default: {USUAL_SECONDS}, or {SECONDS_IF_LOOSE} for a loose file]"
)

Start = tuple[Challenge, Solution | None, Measure]


@dataclass(frozen=True)
class Options:
    by: str | None
    seconds: float | None
    save: bool
    seed: int | None
    tries: int | None
    delivery: Delivery
    lenders: tuple[Path, ...]
    rows: list[dict[str, Any]] = field(default_factory=list, repr=False)  # for --json

    def budget(self) -> Budget:
        usual = SECONDS_IF_LOOSE if self.delivery.is_loose else USUAL_SECONDS
        return budget_of(self.seconds, self.tries, usual)


@click.command("shorten", cls=FileCommand)
@click.argument("names", nargs=-1, metavar="[NAME]... | FILE [-- ARG...]")
@common.seconds_option(type=float, help=TIME_HELP)
@searching.tries_option
@searching.write_option
@searching.output_option
@click.option(
    "--with",
    "lenders",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="Also try pieces of the entries in this file, folder or zip.",
)
@click.option("--save", is_flag=True, help="Keep as cases the inputs that refuted a candidate.")
@click.option("--seed", type=int, help="Seed for the inputs and the search.")
@common.entries_option
@common.by_option
@common.json_option
@common.fresh_option
@samples_options
def command(
    names: tuple[str, ...],
    entries: tuple[Path, ...],
    by: str | None,
    seconds: float | None,
    tries: int | None,
    write: bool,
    output: Path | None,
    lenders: tuple[Path, ...],
    save: bool,
    seed: int | None,
    as_json: bool,
    samples: Samples,
) -> int:
    """Search for a shorter entry that is still right.

    A loose FILE, one in no course, or - for standard input, is held to its own behaviour.
    """
    is_loose = names_loose_file(names, samples, has_entry=bool(entries))
    if is_loose and save:
        raise GolfError("--save keeps cases in a course, and this file is in none")
    options = Options(
        by, seconds, save, seed, tries, Delivery(write, output, as_json, is_loose), lenders
    )
    budget = options.budget()
    if is_loose:
        with loose_start(names[0], samples, by, options.delivery) as start:
            outcomes = [_shorten(start, options.budget(), options)]
    else:
        outcomes = _in_course(names, entries, budget, options)
    if as_json:
        common.echo_json(options.rows)
    return int(any(each.is_wrong for each in outcomes))


def _in_course(
    names: tuple[str, ...], entries: tuple[Path, ...], budget: Budget, options: Options
) -> list[Saving]:
    starts = []
    for entry in entries or [None]:
        words = [*dict.fromkeys(names)] or [*map(as_argument, chosen((), entry))]
        if words[1:] and entry:
            raise GolfError(f"name the one challenge that {entry} solves, before --entry")
        starts += [chosen_start(word, entry, options.by) for word in words]
    if starts[1:] and options.delivery.output:
        raise GolfError("--output takes one result; name one challenge")
    if len(names) != 1 and not entries:
        return _work_through(starts, options)
    return [_shorten(e, options.budget() if starts[1:] else budget, options) for e in starts]


def _work_through(starts: list[Start], options: Options) -> list[Saving]:
    from golfkit.cli.shared.tables import echo_table
    from golfkit.report.shortening import savings_table

    round_, outcomes, delivery = CourseRun(options), list[Saving](), options.delivery
    try:
        for start in starts:
            if outcome := round_.recall(start[0]):
                with delivery.reporting():
                    echo_status("done", f"{escaped(outcome.name)}, before the last interruption")
            elif outcome := _one_of_many(start, round_, options):
                click.echo(err=delivery.as_json or delivery.prints_result)
            outcomes += filter(None, [outcome])
            if outcome and outcome.is_cut_short:
                raise KeyboardInterrupt
    except KeyboardInterrupt:
        with delivery.reporting():
            click.echo("Stopped. The same command goes on from here; with --fresh it starts again.")
        raise
    finally:
        with delivery.reporting():
            echo_table(savings_table(outcomes, is_written=delivery.write), {0, 4})
    round_.close(challenge for challenge, *_ in starts)
    return outcomes


def _one_of_many(start: Start, round_: CourseRun, options: Options) -> Saving | None:
    """One challenge's fault holds no other up."""
    challenge, entry, _ = start
    if not (entry or challenge.path("reference").exists()):
        return None
    try:
        outcome = _shorten(start, options.budget(), options)
    except GolfError as fault:
        common.pass_over(str(fault))
        return None
    if not outcome.is_cut_short:
        round_.remember(challenge, outcome)
    return outcome


def _shorten(start: Start, budget: Budget, options: Options) -> Saving:
    (challenge, entry, measure), delivery = start, options.delivery
    with budget.ended_by_ctrl_c(), delivery.reporting():
        if isinstance(result := _search(start, budget, options), str):
            click.echo(escaped(result))
            options.rows.append({"name": challenge.name, "passed": False, "error": result})
            return Saving(challenge.name, 0, 0, True, budget.is_interrupted)
        _report(challenge, result, options)
        source = (result.shorter or result.start).source
        written = delivery.offer(challenge, entry, source, measure) if result.shorter else None
        before = measure.size((entry or result.start).source)
        after = min(before, measure.size(source)) if result.shorter else before
        if result.wrong_entry and result.shorter and after == before:
            click.echo("That entry is wrong: mend it, or delete it and shorten again with --write.")
    delivery.give(source)
    options.rows.append(_row(challenge, result, before) | {"written": written and shown(written)})
    return Saving(challenge.name, before, after, bool(result.wrong_entry), budget.is_interrupted)


def _search(start: Start, budget: Budget, options: Options) -> "Shortening | str":
    """The result, or why nothing can be checked."""
    from golfkit.report.shortening import announcer
    from golfkit.shorten.evidence.subjects import WrongReference
    from golfkit.shorten.material import material_for
    from golfkit.shorten.shortening import Request, shorten

    challenge, entry, measure = start
    gc.set_threshold(50_000)  # the search makes millions of nodes, and few cycles
    seed = random.getrandbits(32) if options.seed is None else options.seed
    material = material_for(challenge, entry, *searching.lent(challenge, options.lenders))
    try:
        with showing_progress(challenge, budget, measure) as on_best:
            listener = announcer(partial(print, flush=True), on_best)
            request = Request(challenge, entry, measure, seed, material, listener, options.save)
            return shorten(request, budget)
    except WrongReference as fault:
        if entry and options.delivery.is_loose:
            raise GolfError(
                f"{shown(entry.path)} does not give the same output each time"
            ) from None
        return str(fault)


def _report(challenge: Challenge, result: "Shortening", options: Options) -> None:
    from golfkit.report.shortening import shortening_lines

    shows_result = not options.delivery.prints_result
    echo_lines(shortening_lines(challenge, result, shows_result=shows_result))
    refuters = [case for case in result.refuters if not why_unpassable(challenge, case)]
    for case in refuters:
        save_found(challenge, case, "shorten")
    if options.save:
        click.echo(f"Saved {counted(len(refuters), 'case')} in {escaped(shown(challenge.folder))}.")


def _row(challenge: Challenge, result: "Shortening", before: int) -> dict[str, Any]:
    from golfkit.report.shortening import steps

    source, wrong = (result.shorter or result.start).source, result.wrong_entry
    taken = steps(result.shorter) if result.shorter else ()
    return {
        "name": challenge.name,
        "passed": not wrong,
        "before": before,
        "after": result.measure.size(source),
        **json_of.program(challenge, source),
        "steps": [{"step": step, "change": change} for step, change in taken],
        "candidates": result.candidates,
        "failures": [json_of.failure(challenge, wrong)] if wrong else [],
    }
