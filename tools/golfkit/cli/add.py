"""golf add"""

from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from golfkit.authoring.add import completed, require_free_name, save_case
from golfkit.cli.shared.common import echo_lines, echo_status, file_option, read_stdin
from golfkit.course.challenge import Challenge
from golfkit.course.repository import select_one
from golfkit.course.solutions import Solution
from golfkit.display.text import counted, escaped, indented
from golfkit.errors import GolfError
from golfkit.formats.case import Case
from golfkit.formats.files import read_text, shown
from golfkit.formats.tables.reading import PastedTable, Signature, read_table
from golfkit.judging.judge import judge
from golfkit.kinds.function import Function
from golfkit.report.failure import difference_lines, failure_lines, headline
from golfkit.report.pasted_table import table_lines


@click.command("add")
@click.argument("name")
@click.argument("case_name", metavar="CASE")
@click.argument("words", nargs=-1, metavar="[-- ARG...]")
@file_option("--input", "input_file", help="Read the input from this file.")
@file_option("--expected", "expected_file", help="Save this output, if the reference agrees.")
@click.option("--table", is_flag=True, help="Read a function's cases, as a question lists them.")
@click.option("--force", is_flag=True, help="Replace a case of the same name.")
def command(
    name: str,
    case_name: str,
    words: tuple[str, ...],
    input_file: Path | None,
    expected_file: Path | None,
    table: bool,
    force: bool,
) -> int:
    """Save an input, read from standard input, with the reference's answer.

    Each ARG is a command-line argument of a program, or a function's argument, in JSON or as
    a Python literal.
    """
    challenge = select_one(name)
    case_name = case_name.removesuffix(".in").removesuffix(".jsonl")
    seen = require_free_name(challenge, case_name, force=force)
    text = read_text(input_file) if input_file else read_stdin(optional=bool(words))
    kind = challenge.kind
    if table and (words or expected_file):
        raise GolfError("--table takes its inputs and outputs from the table alone")
    pasted = _read_table(challenge, text) if table else None
    typed = pasted.cases if pasted else [replace(kind.typed_case(text, words), name="")]
    if expected_file:
        expected = kind.typed_expected(read_text(expected_file), shown(expected_file))
        typed = [replace(typed[0], expected=expected)]
    cases, disputed = completed(challenge, typed, case_name)
    if disputed:
        echo_status("FAIL", "the reference expects another output; nothing was written")
        echo_lines(indented([headline("yours", disputed), *difference_lines(challenge, disputed)]))
        if pasted:
            echo_lines(
                [
                    "the table was read as:",
                    *indented(table_lines(challenge.settings.function, pasted, typed)),
                ]
            )
        return 1
    paths = save_case(challenge, case_name, *cases, force=force, seen=seen)
    count = f"{counted(len(cases), 'case')} in " * table
    click.echo(escaped(f"saved {count}{' and '.join(map(shown, paths))}"))
    if pasted:
        echo_lines(indented(table_lines(challenge.settings.function, pasted, cases)))
    else:
        output = indented(kind.expected_lines(cases[0].expected))
        echo_lines(indented([*kind.input_lines(cases[0].input), "output:", *output]))
    if not (entries := challenge.entries()):
        echo_status("unplayed", escaped(f"there is no {shown(challenge.path('entry'))} yet"))
    names = [escaped(shown(each.path)) for each in entries] if entries[1:] else ["the entry"]
    return sum(map(partial(_fails, challenge, cases), entries, names)) > 0


def _read_table(challenge: Challenge, text: str) -> PastedTable:
    if not isinstance(challenge.kind, Function):
        raise GolfError(
            '--table is for functions; set kind = "function" in challenge.toml,'
            " or give a program one input at a time"
        )
    known = Signature(
        [case for file in challenge.kind.case_files()[:1] for case in file.read()],
        has_reference=challenge.path("reference").exists(),
        is_decision=challenge.settings.compare == "truthy",
    )
    return read_table(text, known)


def _fails(challenge: Challenge, cases: list[Case], entry: Solution, name: str) -> bool:
    failures = [each for each in judge(challenge, entry.source, cases) if not each.passed]
    what = "these cases" if cases[1:] else "this case"
    if failures:
        echo_status("FAIL", f"{name} fails {f'{len(failures)} of ' * (len(cases) > 1)}{what}")
        echo_lines(indented(failure_lines(challenge, "entry", failures[0])))
    else:
        echo_status("pass", f"{name} passes {what}")
    return bool(failures)
