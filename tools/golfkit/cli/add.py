"""golf add"""

import sys
from dataclasses import replace
from pathlib import Path

import click

from golfkit.authoring.add import answered, require_free_name, save_case
from golfkit.cli.common import echo_lines, echo_status, file_option
from golfkit.course.challenge import Challenge
from golfkit.course.repository import select_one
from golfkit.display.text import escaped, indented
from golfkit.formats.case import NO_OUTPUT, Case
from golfkit.formats.files import FILE_LIMIT, decode, read_text, shown, too_large
from golfkit.judging.judge import judge, judge_stored
from golfkit.report.failure import difference_lines, failure_lines, headline


@click.command("add")
@click.argument("name")
@click.argument("case_name", metavar="CASE")
@click.argument("words", nargs=-1, metavar="[-- ARG...]")
@file_option("--input", "input_file", help="Read the input from this file.")
@file_option("--expected", "expected_file", help="Save this output, if the reference agrees.")
@click.option("--force", is_flag=True, help="Replace a case of the same name.")
def command(
    name: str,
    case_name: str,
    words: tuple[str, ...],
    input_file: Path | None,
    expected_file: Path | None,
    force: bool,
) -> int:
    """Save an input, read from standard input, with the reference's answer.

    Each ARG is a command-line argument of a program, or a function's argument, in JSON or as
    a Python literal.
    """
    challenge = select_one(name)
    case_name = case_name.removesuffix(".in").removesuffix(".jsonl")
    require_free_name(challenge, case_name, force=force)
    text = read_text(input_file) if input_file else _read_stdin(optional=bool(words))
    kind = challenge.kind
    typed = replace(kind.typed_case(text, words), name="")
    expected = typed.expected
    if expected_file:
        expected = kind.typed_expected(read_text(expected_file), shown(expected_file))
    case = replace(answered(challenge, [typed])[0], name=case_name)
    if expected is not NO_OUTPUT:
        verdict = judge_stored(challenge, case, expected)
        if not verdict.passed:
            echo_status("FAIL", "the reference expects another output; nothing was written")
            lines = [headline("yours", verdict), *difference_lines(challenge, verdict)]
            echo_lines(indented(lines))
            return 1
        case = replace(case, expected=expected)
    paths = save_case(challenge, case_name, case, force=force)
    click.echo(escaped(f"saved {' and '.join(map(shown, paths))}"))
    output = indented(kind.expected_lines(case.expected))
    echo_lines(indented([*kind.input_lines(case.input), "output:", *output]))
    return _try_entry(challenge, case)


def _read_stdin(*, optional: bool) -> str:
    if sys.stdin.isatty():
        if optional:
            return ""
        click.echo("Type the input, then Ctrl-D on a line of its own:", err=True)
    data = sys.stdin.buffer.read(FILE_LIMIT + 1)
    if len(data) > FILE_LIMIT:
        raise too_large("standard input")
    return decode(data, "standard input")


def _try_entry(challenge: Challenge, case: Case) -> int:
    if not challenge.path("entry").exists():
        echo_status("unplayed", escaped(f"there is no {shown(challenge.path('entry'))} yet"))
        return 0
    (verdict,) = judge(challenge, challenge.source("entry"), [case])
    if verdict.passed:
        echo_status("pass", "the entry passes this case")
        return 0
    echo_status("FAIL", "the entry fails this case")
    echo_lines(indented(failure_lines(challenge, "entry", verdict)))
    return 1
