"""golf formula"""

import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from golfkit.cli.shared.progress import progress_bar
from golfkit.cli.shared.time_limit import check_time
from golfkit.display.text import clipped, counted
from golfkit.errors import GolfError

if TYPE_CHECKING:
    from golfkit.formula.search import Answer
    from golfkit.formula.table import Match, Rules, Table

SHOWING_GAP = 0.1  # an answer that is bettered sooner is not worth a line
LONGEST_MEANWHILE = 59  # with its size and time, it fills 80 columns
LONGEST_ON_TERMINAL = 400


@click.command("formula")
@click.argument("variables", nargs=-1, metavar="[NAME=VALUES]...")
@click.option(
    "--goal",
    metavar="VALUES",
    help="What each row should give: 5, either of 0/2, any of 0:3 or 4:, or _ for anything.",
)
@click.option(
    "--file",
    "path",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Read the table from a file with a column for each variable, and one named goal.",
)
@click.option("--truthy", is_flag=True, help="Only the truth of each value matters.")
@click.option(
    "--distinct", type=click.IntRange(1, 10**18), metavar="N", help="Any distinct values below N."
)
@click.option(
    "--modulo",
    type=click.IntRange(2, 10**18),
    metavar="M",
    help="Only each value modulo M matters.",
)
@click.option("--operators", metavar="LIST", help='Use only these, as in "+ - % //".')
@click.option("--once", multiple=True, metavar="NAME", help="Use this variable at most once.")
@click.option("--binds", metavar="OPERATOR", help="Bind at least as tightly as this, or as `atom`.")
@click.option("--time", "seconds", default=10.0, metavar="S", help="Seconds.  [default: 10]")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    variables: tuple[str, ...],
    goal: str | None,
    path: Path | None,
    truthy: bool,
    distinct: int | None,
    modulo: int | None,
    operators: str | None,
    once: tuple[str, ...],
    binds: str | None,
    seconds: float,
    as_json: bool,
) -> int:
    """Find the shortest expression for a table of values.

    For example: golf formula x=EWNS --goal=1,-1,0,0
    """
    check_time(seconds)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the search has threads of its own
    table = _table(variables, goal, path, *_match(truthy, distinct, modulo))
    answers = _search(table, _rules(operators, once, binds), seconds, is_quiet=as_json)
    if as_json:
        rows = [vars(each) | {"seconds": round(each.seconds, 3)} for each in reversed(answers)]
        click.echo(json.dumps(rows, indent=2))
    return 0


def _match(truthy: bool, distinct: int | None, modulo: int | None) -> tuple["Match", int]:
    """How values are held against the goal, and the bound of that."""
    if truthy + bool(distinct) + bool(modulo) > 1:
        raise GolfError("give only one of --truthy, --distinct and --modulo")
    if distinct:
        return "distinct", distinct
    if modulo:
        return "modulo", modulo
    return "truthy" if truthy else "equal", 0


def _table(
    words: tuple[str, ...], goal: str | None, path: Path | None, match: "Match", bound: int
) -> "Table":
    from golfkit.formula import reading
    from golfkit.formula.table import Table, own_labels

    columns = reading.file_columns(path) if path else {}
    typed = reading.typed_columns([*words, *([] if goal is None else [f"{reading.GOAL}={goal}"])])
    for name in columns.keys() & typed:
        raise GolfError(f"{name} is given both in the file and on the command line")
    columns |= typed
    cells = columns.pop(reading.GOAL, None)
    inputs = {name: reading.values_of(name, column) for name, column in columns.items()}
    if cells is None and inputs and match != "distinct":
        raise GolfError("say what each row should give, as in --goal=4,5,6")
    goals = own_labels(inputs) if cells is None else reading.allowed_values(cells)
    return Table(inputs, goals, match, bound)


def _rules(operators: str | None, once: tuple[str, ...], binds: str | None) -> "Rules":
    from golfkit.formula.operators import BINARY, SYMBOLS, Binding
    from golfkit.formula.table import Rules

    bindings = {symbol: operator.binding for symbol, operator in BINARY.items()}
    bindings |= {"~": Binding.SIGN, "atom": Binding.ATOM}
    if binds is not None and binds not in bindings:
        raise GolfError(f"--binds takes one of: {' '.join(bindings)}")
    symbols = SYMBOLS if operators is None else operators.replace(",", " ").split()
    return Rules(symbols, ",".join(once).replace(",", " ").split(), bindings[binds or "or"])


def _search(table: "Table", rules: "Rules", seconds: float, *, is_quiet: bool) -> list["Answer"]:
    """The answers in the order found. Ctrl-C ends the search, and no more."""
    from golfkit.execution.parallel import CORES
    from golfkit.formula.search import shortest

    answers, shown, start = list["Answer"](), set["Answer"](), time.monotonic()

    def show(answer: "Answer") -> None:
        if not (is_quiet or answer in shown):
            shown.add(answer)
            print(_line(answer), flush=True)

    def on_wait() -> None:
        elapsed = time.monotonic() - start
        for best in answers[-1:]:
            if best.length <= LONGEST_MEANWHILE and elapsed >= best.seconds + SHOWING_GAP:
                show(best)
        advance(elapsed / seconds, "")

    with suppress(KeyboardInterrupt), progress_bar("searching") as advance:
        shortest(
            table, rules, seconds=seconds, cores=CORES, on_answer=answers.append, on_wait=on_wait
        )
    if not answers:
        raise click.Abort
    show(answers[-1])
    return answers


def _line(answer: "Answer") -> str:
    text = answer.expression
    if answer.length > LONGEST_ON_TERMINAL and sys.stdout.isatty():
        text = f"{clipped(text, LONGEST_MEANWHILE)} (a pipe or a file gets it whole)"
    return f"{counted(answer.length, 'byte'):>9} {answer.seconds:6.2f} s   {text}"
