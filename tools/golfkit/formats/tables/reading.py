"""Making cases of a pasted table."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from golfkit.errors import GolfError
from golfkit.formats.case import NO_OUTPUT, Case, Input
from golfkit.formats.tables.arguments import read_arguments
from golfkit.formats.tables.lines import read_lines
from golfkit.formats.tables.rows import Row, RowReader
from golfkit.formats.tables.tokens import Tokens, Unreadable, blaming, quoted, text_of
from golfkit.formats.tables.values import (
    THOUSANDS,
    Bare,
    has_commas,
    is_literal,
    is_words,
    items,
    literal,
    may_have_thousands,
    value,
)

_TRUTHS = {"truthy": True, "falsy": False, "falsey": False}
_OTHER_OUTPUTS = re.compile(r"^\W*or\b|\bacceptable\b|\balso (valid|fine|ok|correct|allowed)", re.I)
_YES_OR_NO = {"yes": True, "y": True, "t": True, "no": False, "n": False, "f": False}


@dataclass(frozen=True)
class Signature:
    """What is known of the function, apart from the table."""

    cases: Sequence[Case] = ()
    has_reference: bool = False  # so an input may come with no output
    is_decision: bool = False  # only the truth of a result counts, so `no` is no string

    @property
    def arity(self) -> int | None:
        counts = {len(case.input.args) for case in self.cases}
        return counts.pop() if len(counts) == 1 else None


@dataclass(frozen=True)
class PastedTable:
    cases: list[Case]  # each named for its line
    passed_over: list[tuple[int, str, str]]  # a line's number, what it was taken for, and the text


def read_table(text: str, known: Signature) -> PastedTable:
    """All of the table, or a GolfError that names a line and the cause."""
    layout = RowReader(read_lines(text), known.arity)
    if not (rows := layout.rows):
        raise GolfError("the table holds no case; give lines such as `[1, 2], 3 -> 6`")
    inputs, outputs = read_arguments(rows, known.arity), _outputs(rows, known)
    _check_columns(rows, inputs, outputs, known)
    cases: dict[tuple[str, str], Case] = {}
    passed_over = layout.passed_over
    for row, args, output in zip(rows, inputs, outputs, strict=True):
        case = Case(row.line.name, Input(args=tuple(map(_plain, args))), _plain(output))
        key = case.input.key(), json.dumps(case.expected, default=id)
        if cases.setdefault(key, case) is not case:
            passed_over.append((row.line.first, "repeat", row.line.text))
        elif row.remark:
            passed_over.append((row.line.first, "remark", row.remark))
    return PastedTable([*cases.values()], sorted(passed_over))


def _plain(item: Any) -> Any:
    return str(item) if isinstance(item, Bare) else item


def _outputs(rows: list[Row], known: Signature) -> list[Any]:
    given = [row.output for row in rows if row.output]
    lists = [tokens for tokens in given if has_commas(tokens) and is_literal(tokens)]
    commas_make_lists = len(lists) == len(given) and not all(map(may_have_thousands, lists))
    outputs = []
    for row in rows:
        with blaming(row.line.name):
            words = f"{text_of([t for t in row.output or [] if t.kind != 'string'])} "
            if re.search(r"\sor\s", words) or _OTHER_OUTPUTS.search(row.remark):
                raise Unreadable(
                    "it may accept several outputs, and a case keeps one; choose one,"
                    " or put a string in quotes"
                )
            outputs.append(_output(row, known, commas_make_lists=commas_make_lists))
    return outputs


def _output(row: Row, known: Signature, *, commas_make_lists: bool) -> Any:
    if row.output is None:
        if row.truth is None and not known.has_reference:
            above = f", nor does the heading on {row.heading.name} give one" if row.heading else ""
            raise Unreadable(f"it has no output{above}, and there is no reference to supply it")
        return NO_OUTPUT if row.truth is None else row.truth
    truths = _TRUTHS | _YES_OR_NO if known.is_decision else _TRUTHS
    if (word := text_of(row.output).lower()) in truths:
        return truths[word]
    found = _result(row.output, commas_make_lists=commas_make_lists)
    if isinstance(found, Bare) and known.is_decision:
        raise Unreadable(f"{quoted(row.output)} may be true or false; write `truthy` or `falsy`")
    if row.truth is not None and not isinstance(found, bool) and bool(found) != row.truth:
        raise Unreadable(f"{quoted(row.output)} is at odds with the heading above it")
    return found


def _result(tokens: Tokens, *, commas_make_lists: bool) -> Any:
    parts = items(tokens)
    if len(parts) == 1 or not is_literal(tokens):
        return value(tokens)
    if commas_make_lists:
        return [literal(part) for part in parts]
    if may_have_thousands(tokens):
        raise Unreadable(f"{quoted(tokens)} {THOUSANDS}")
    raise Unreadable(
        f"{quoted(tokens)} is several values; put a list in brackets, or a string in quotes"
    )


def _check_columns(
    rows: list[Row], inputs: list[list[Any]], outputs: list[Any], known: Signature
) -> None:
    """Bare words are strings only in a column that holds nothing else."""
    _check_column(rows, outputs, [case.expected for case in known.cases])
    for at in {at for args in inputs for at, each in enumerate(args) if isinstance(each, Bare)}:
        column = [args[at] if args[at:] else NO_OUTPUT for args in inputs]
        _check_column(rows, column, [arg for c in known.cases for arg in c.input.args[at : at + 1]])


def _check_column(rows: list[Row], column: list[Any], stored: list[Any]) -> None:
    cells = [(row, each) for row, each in zip(rows, column, strict=True) if each is not NO_OUTPUT]
    others = [row.line.name for row, each in cells if not _suits_bare_words(each)]
    others += [
        "a stored case" for each in stored if each is not NO_OUTPUT and type(each) is not str
    ]
    for row, each in cells:
        if isinstance(each, Bare):
            with blaming(row.line.name):
                if others:
                    raise Unreadable(
                        f"`{each[:40]}` has no quotes, but {others[0]} has a literal there;"
                        " put strings in quotes, or start a header with #"
                    )
                if (
                    row.remark
                    and not re.match(r"(#|//) ", row.remark)
                    and not row.line.text.startswith("|")
                ):
                    raise Unreadable("a remark may be part of the string; put strings in quotes")
                if row.output is None and row.truth is None:
                    raise Unreadable(
                        "it has no output; put a string in quotes, or start a heading with #"
                    )


def _suits_bare_words(item: Any) -> bool:
    """A question that leaves out quotes still needs them for "" and the like."""
    return isinstance(item, Bare) or (isinstance(item, str) and not is_words(item))
