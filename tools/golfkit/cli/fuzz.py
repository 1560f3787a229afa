"""golf fuzz"""

import gc
import random
import shlex
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from golfkit.authoring.add import save_found
from golfkit.cli.shared import common
from golfkit.cli.shared.common import chosen_with_entries, echo_lines, echo_status
from golfkit.cli.shared.progress import progress_bar
from golfkit.cli.shared.words import Command
from golfkit.course.challenge import Challenge
from golfkit.course.repository import as_argument
from golfkit.course.solutions import Solution
from golfkit.display.text import counted, escaped, indented
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.judging.judge import why_unpassable
from golfkit.report import as_json as json_of
from golfkit.report.failure import failure_lines
from golfkit.report.summary import label

if TYPE_CHECKING:
    from golfkit.inputs.fuzz import Hunt

DEFAULT_SECONDS = 10
TIME_HELP = f"Seconds for each challenge.  [default: {DEFAULT_SECONDS}, or all of a finite domain]"


@click.command("fuzz", cls=Command)
@common.names_argument
@common.entries_option
@common.seconds_option(type=click.FloatRange(0, min_open=True), help=TIME_HELP)
@click.option("--count", type=click.IntRange(1), metavar="N", help="Try at most N inputs.")
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Repeat an earlier hunt.")
@click.option("--save", is_flag=True, help="Keep the input that was found as a case.")
@common.json_option
@common.fresh_option
def command(
    names: tuple[str, ...],
    entries: tuple[Path, ...],
    seconds: float | None,
    count: int | None,
    seed: int | None,
    save: bool,
    as_json: bool,
) -> int:
    """Hunt for an input on which entry and reference differ."""
    from golfkit.inputs.domain import load_domain
    from golfkit.inputs.fuzz import Hunt

    gc.set_threshold(50_000)  # inputs are made of many small lists, and few cycles
    remembers = seed is not None
    seed = random.randrange(1_000_000) if seed is None else seed
    pairs = chosen_with_entries(names, entries)
    rows: list[dict[str, Any]] = []
    for challenge, only in pairs:
        solutions = only or challenge.entries()
        lack = _lack(challenge, solutions)
        domain = None if lack else load_domain(challenge)
        if domain is None:
            lack = lack or f"{challenge.name} has no generator; write {shown(challenge.generator)}"
            if len(pairs) == 1:
                raise GolfError(lack)
            rows.append({"name": challenge.name, "passed": None, "skipped": lack})
            if not as_json:
                echo_status("skipped", escaped(lack))
            continue
        for entry in solutions:
            default = None if domain.whole or count else DEFAULT_SECONDS
            hunt = Hunt(
                challenge,
                entry.source,
                domain,
                seed,
                seconds or default,
                count,
                remembers=remembers,
            )
            with redirect_stdout(sys.stderr if as_json else sys.stdout):
                _run(hunt, entry, save)
            rows.append(_row(hunt, entry))
    if as_json:
        common.echo_json(rows)
    return int(any(row["passed"] is False for row in rows))


def _row(hunt: "Hunt", entry: Solution) -> dict[str, Any]:
    return {
        "name": hunt.challenge.name,
        "entry": shown(entry.path),
        "passed": not hunt.failure,
        "inputs": hunt.tried,
        "exhausted": hunt.exhausted,
        "seed": hunt.seed,
        "failure": hunt.failure and json_of.failure(hunt.challenge, hunt.failure),
    }


def _lack(challenge: Challenge, entries: list[Solution]) -> str:
    lacked = challenge.path("reference" if entries else "entry")
    return (
        "" if lacked.exists() else f"{challenge.name} cannot be fuzzed yet; write {shown(lacked)}"
    )


def _run(hunt: "Hunt", entry: Solution, save: bool) -> None:
    def remark() -> str:
        return "shrinking" if hunt.failure else counted(hunt.tried, "input")

    try:
        with progress_bar(hunt.challenge.name) as advance:
            hunt.run(lambda: advance(hunt.fraction_done, remark()))
    except KeyboardInterrupt:
        _report(hunt, entry, save, "stopped")
        raise
    _report(hunt, entry, save, "pass")


def _report(hunt: "Hunt", entry: Solution, save: bool, status: str) -> None:
    challenge, failure = hunt.challenge, hunt.failure
    echo_status("FAIL" if failure else status, f"{label(challenge, entry)}  {_extent(hunt)}")
    if not failure:
        return
    lines = failure_lines(challenge, "entry", failure, _repeat_command(hunt, entry))
    if why_unpassable(challenge, failure.case):
        lines.append("no entry could pass this input, so it makes no case; do not generate it")
    elif save:
        paths = save_found(challenge, failure.case, "fuzz")
        lines.append(escaped(f"saved {' and '.join(map(shown, paths))}"))
    else:
        lines.append("add --save to keep this input as a case")
    echo_lines(indented(lines))


def _repeat_command(hunt: "Hunt", entry: Solution) -> str:
    path = None if entry.path == hunt.challenge.path("entry") else shown(entry.path)
    options = {"--seed": hunt.seed, "--entry": path, "--count": hunt.most, "--time": hunt.seconds}
    words = ["golf", "fuzz", as_argument(hunt.challenge)]
    for option, value in options.items():
        if value is not None:
            words += [option, str(value)]
    return shlex.join(words)


def _extent(hunt: "Hunt") -> str:
    text = f"{counted(hunt.tried, 'input')} in {hunt.elapsed:.1f} s"
    if hunt.domain.whole and hunt.exhausted:
        return text if hunt.failure else f"{text}: the domain is exhausted"
    if hunt.domain.whole:
        return f"{text}, of {len(hunt.domain.whole):,} in the domain, seed {hunt.seed}"
    if hunt.domain.inferred:
        text += ", inferred from the cases"
    if hunt.skipped:
        text += f" (and {hunt.skipped:,} skipped, which the reference does not answer)"
    return f"{text}, seed {hunt.seed}"
