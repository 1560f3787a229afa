"""golf shorten"""

import gc
import random
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from golfkit.authoring.add import save_found
from golfkit.budget import Budget
from golfkit.cli import common
from golfkit.cli.common import chosen, echo_lines, echo_status
from golfkit.cli.searching import (
    budget_of,
    chosen_start,
    offer,
    showing_progress,
    tries_option,
    write_option,
)
from golfkit.course.challenge import Challenge
from golfkit.course.repository import as_argument
from golfkit.course.solutions import Solution
from golfkit.display.text import counted, escaped
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.judging.judge import why_unpassable
from golfkit.measure import Measure
from golfkit.shorten.rounds import CourseRun, Saving

TIME_HELP = "Seconds for each challenge, the final check included.  [default: 60]"
USUAL_SECONDS = 60


@dataclass(frozen=True)
class Options:
    by: str | None
    seconds: float | None
    write: bool
    save: bool
    seed: int | None
    tries: int | None

    def budget(self) -> Budget:
        return budget_of(self.seconds, self.tries, USUAL_SECONDS)


@click.command("shorten")
@common.names_argument
@common.seconds_option(type=float, help=TIME_HELP)
@tries_option
@write_option
@click.option("--save", is_flag=True, help="Keep as cases the inputs that refuted a candidate.")
@click.option("--seed", type=int, help="Seed for the inputs and the search.")
@common.entry_option
@common.by_option
@common.fresh_option
def command(
    names: tuple[str, ...],
    entry: Path | None,
    by: str | None,
    seconds: float | None,
    tries: int | None,
    write: bool,
    save: bool,
    seed: int | None,
) -> int:
    """Search for a shorter entry that is still right."""
    options = Options(by, seconds, write, save, seed, tries)
    budget = options.budget()
    words = [*dict.fromkeys(names)] or [*map(as_argument, chosen((), entry))]
    if len(words) > 1 and entry:
        raise GolfError(f"name the one challenge that {entry} solves, before --entry")
    if len(names) == 1 or entry:
        return int(_shorten(*chosen_start(words[0], entry, by), budget, options).is_wrong)
    return _work_through([chosen_start(word, None, by) for word in words], options)


def _work_through(
    starts: list[tuple[Challenge, Solution | None, Measure]], options: Options
) -> int:
    from golfkit.cli.tables import echo_table
    from golfkit.report.shortening import savings_table

    round_, outcomes = CourseRun(options), list[Saving]()
    try:
        for challenge, start, measure in starts:
            if outcome := round_.recall(challenge):
                echo_status("done", f"{escaped(challenge.name)}, before the last interruption")
            elif outcome := _one_of_many(challenge, start, measure, round_, options):
                click.echo()
            outcomes += filter(None, [outcome])
            if outcome and outcome.is_cut_short:
                raise KeyboardInterrupt
    except KeyboardInterrupt:
        click.echo("Stopped. The same command goes on from here; with --fresh it starts again.")
        raise
    finally:
        echo_table(savings_table(outcomes, is_written=options.write), {0, 4})
    round_.close(challenge for challenge, *_ in starts)
    return int(any(each.is_wrong for each in outcomes))


def _one_of_many(
    challenge: Challenge,
    start: Solution | None,
    measure: Measure,
    round_: CourseRun,
    options: Options,
) -> Saving | None:
    """One challenge's fault holds no other up."""
    if not (start or challenge.path("reference").exists()):
        return None
    try:
        outcome = _shorten(challenge, start, measure, options.budget(), options)
    except GolfError as fault:
        common.pass_over(str(fault))
        return None
    if not outcome.is_cut_short:
        round_.remember(challenge, outcome)
    return outcome


def _shorten(
    challenge: Challenge, start: Solution | None, measure: Measure, budget: Budget, options: Options
) -> Saving:
    with budget.ended_by_ctrl_c():
        from golfkit.report.shortening import announcer, shortening_lines
        from golfkit.shorten.evidence.subjects import WrongReference
        from golfkit.shorten.material import material_for
        from golfkit.shorten.shortening import Request, shorten

        gc.set_threshold(50_000)  # the search makes millions of nodes, and few cycles
        seed = random.getrandbits(32) if options.seed is None else options.seed
        material = material_for(challenge, start)
        try:
            with showing_progress(challenge, budget, measure) as on_best:
                listener = announcer(partial(print, flush=True), on_best)
                request = Request(challenge, start, measure, seed, material, listener, options.save)
                result = shorten(request, budget)
        except WrongReference as fault:
            click.echo(escaped(str(fault)))
            return Saving(challenge.name, 0, 0, True, budget.is_interrupted)
        echo_lines(shortening_lines(challenge, result))
        refuters = [case for case in result.refuters if not why_unpassable(challenge, case)]
        for case in refuters:
            save_found(challenge, case, "shorten")
        if options.save:
            cases = counted(len(refuters), "case")
            click.echo(f"Saved {cases} in {escaped(shown(challenge.folder))}.")
        if result.shorter:
            offer(challenge, start, result.shorter.source, measure, options.write)
    before = measure.size((start or result.start).source)
    after = min(before, measure.size(result.shorter.source)) if result.shorter else before
    if result.wrong_entry and result.shorter and after == before:
        click.echo("That entry is wrong: mend it, or delete it and shorten again with --write.")
    return Saving(challenge.name, before, after, bool(result.wrong_entry), budget.is_interrupted)
