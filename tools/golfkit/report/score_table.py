"""The scoreboard as rows of text, and as the table in the README."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from rich.cells import cell_len

from golfkit.course.challenge import Challenge
from golfkit.display.text import escaped, signed
from golfkit.errors import GolfError
from golfkit.formats.files import shown, write_atomically
from golfkit.measure import BYTES
from golfkit.report.scoreboard import Score
from golfkit.report.summary import spare_summary

SIZES = ("Challenge", "Reference", "pyminifier", "Entry", "Chars")
TERMINAL_COLUMNS = (*SIZES, "Change", "Record", "Lead", "Points")
COLUMNS = (*TERMINAL_COLUMNS, "Record's language")  # too wide for a terminal
# The README leaves out the change, which every commit would make stale.
README_COLUMNS = tuple(column for column in COLUMNS if column != "Change")
START, END = "<!-- scoreboard -->", "<!-- /scoreboard -->"
BROKEN = "†"
MARKS = {1: "🟢", 0: "⚪", -1: "🔻"}
LINKS = {"Challenge": "statement", "Entry": "bytes", "Chars": "chars"}
_FENCED = re.compile(rb"^ *(```+|~~~+)[^`\n]*\n.*?^ *\1", re.M | re.S)
_BODY = rf"[ \t\r]*\n(?:(?![ \t]*{START}).*\n)*?"
_TABLE = re.compile(f"^(?:\ufeff)?[ \t]*({START}(?:{_BODY})?[ \t]*{END})".encode(), re.M)


def columns_for(challenges: Sequence[Challenge], columns: Sequence[str] = COLUMNS) -> list[str]:
    """Those that can have anything in them."""
    unused = (
        set() if any(each.venue.points(None) is not None for each in challenges) else {"Points"}
    )
    if not any(each.path("reference").exists() for each in challenges):
        unused |= {"Reference", "pyminifier"}
    return [column for column in columns if column not in unused]


def terminal_lines(challenges: Sequence[Challenge], scores: Iterable[Score]) -> Iterator[str]:
    """Each row as soon as it is known, so the widths come from what the figures could reach."""
    columns, seen = columns_for(challenges, TERMINAL_COLUMNS), []
    entries = [entry for each in challenges for entry in each.entries()]
    figure = len(_number(sum(BYTES.size(entry.source) for entry in entries)))
    names = [cell_len(escaped(each.name)) for each in challenges]
    least = {"Challenge": max(names), "Entry": len("unplayed"), "Points": len("1,000,000.001")}
    widths = [max(len(column), least.get(column, figure)) for column in columns]

    def line(row: Mapping[str, str]) -> str:
        name, *cells = (row[column] for column in columns)
        figures = " ".join(
            cell.rjust(width + 1) for cell, width in zip(cells, widths[1:], strict=True)
        )
        # A long label, as the total may have, takes its room from the first figure's padding.
        room = sum(widths) + 2 * len(cells) - cell_len(name)
        return (name + f" {figures.lstrip()}".rjust(room)).rstrip()

    rule = "─" * (sum(widths) + 2 * len(widths) - 2)
    yield from (line({column: column for column in columns}), rule)
    for score in scores:
        seen.append(score)
        yield line(_row(score))
    yield from (rule, line(_totals(seen)), *notes(seen))


def notes(scores: Sequence[Score]) -> list[str]:
    lines = []
    if any(score.pyminifier_passed is False for score in scores):
        lines.append(f"{BROKEN} pyminifier broke this program: its output fails the cases.")
    for score in scores:
        name = escaped(score.name)
        who = {"entry": "the entry" if score.bytes is None else "a rival entry"}
        for role in score.wrong:
            lines.append(f"{name}: {who.get(role, 'the reference')} fails; `golf check` shows why.")
        if score.spare:
            lines.append(f"{name}: {spare_summary(score.spare)}.")
    return lines


def markdown(scores: Sequence[Score], columns: Sequence[str]) -> str:
    heading = [*map(_as_text, columns)]
    totals = {
        column: f"**{_as_text(cell)}**" * bool(cell) for column, cell in _totals(scores).items()
    }
    rows = [[row[each] for each in columns] for row in (*map(_marked_up, scores), totals)]
    rule = [":--", *["--:"] * (len(heading) - 1)]
    lines = [f"| {' | '.join(row)} |" for row in (heading, rule, *rows)]
    return "\n".join(lines + [f"\n{_as_text(note)}" for note in _standing(scores) + notes(scores)])


def _marked_up(score: Score) -> dict[str, str]:
    row = {column: _as_text(cell) for column, cell in _row(score).items()}
    for column, page in LINKS.items():
        if page in score.pages:
            row[column] = f"[{row[column]}]({quote(score.pages[page])})"
    if score.lead is not None:
        row["Lead"] = f"{row['Lead']} {MARKS[_sign(score.lead)]}"
    return row


def _standing(scores: Sequence[Score]) -> list[str]:
    counts = Counter(_sign(score.lead) for score in scores if score.lead is not None)
    words = {1: "ahead of the record on", 0: "level on", -1: "behind on"}
    parts = (f"{MARKS[sign]} {words[sign]} {counts[sign]}" for sign in words)
    return [", ".join(parts) + "."] if counts else []


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def refresh_readme(path: Path, scores: Sequence[Score], columns: Sequence[str]) -> bool:
    """Rewrite the table between the markers, touching no other byte. True if it was stale."""
    text = path.read_bytes() if path.exists() else b""
    start, end = _table_span(text, path)
    block = f"{START}\n{markdown(scores, columns)}\n{END}"
    block = block.replace("\n", "\r\n" if b"\r\n" in text else "\n")
    fresh = text[:start] + block.encode() + text[end:]
    if fresh != text:
        write_atomically(path.resolve(), fresh)  # a README is often a link into docs/
    return fresh != text


def _table_span(text: bytes, path: Path) -> tuple[int, int]:
    """Where the table is. Markers in a sentence or in a block of code are only talked about."""
    prose = _FENCED.sub(lambda found: b" " * len(found[0]), text)
    spans = [found.span(1) for found in _TABLE.finditer(prose)]
    if len(spans) > 1:
        raise GolfError(f"{shown(path)} has {len(spans)} places for the table; keep only one")
    if not spans:
        raise GolfError(
            f"{shown(path)} has no place for the table; add the lines {START} and {END}"
        )
    return spans[0]


def _as_text(cell: str) -> str:
    """Escape what Markdown or HTML would act on; an underscore inside a word is harmless."""
    return re.sub(r"[\\`*\[\]<>|&~#$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", cell)


def _row(score: Score) -> dict[str, str]:
    no_entry = "fails" if "entry" in score.wrong else "unplayed"
    cells = (
        escaped(score.name),
        "fails" if "reference" in score.wrong else _number(score.reference),
        _minified(score.pyminifier, broken=score.pyminifier_passed is False),
        _number(score.bytes) or no_entry,
        _number(score.characters),
        _difference(score.change),
        _number(score.record),
        _number(score.lead),
        _points(score.points),
        escaped(score.record_language or ""),
    )
    return dict(zip(COLUMNS, cells, strict=True))


def _totals(scores: Sequence[Score]) -> dict[str, str]:
    """Sums over the challenges that have a score, so that the columns can be compared."""
    scored = [score for score in scores if score.bytes is not None]
    broken = any(score.pyminifier_passed is False for score in scored)
    cells = (
        "Total" if len(scored) == len(scores) else f"Total of {len(scored)} scored",
        _number(_total(score.reference for score in scored)),
        _minified(_total(score.pyminifier for score in scored), broken=broken),
        _number(_total(score.bytes for score in scored)),
        _number(_total(score.characters for score in scored)),
        _difference(_total(score.change for score in scored)),
        "",
        _number(_total(score.lead for score in scored)),
        _points(sum(score.points or 0 for score in scores)),
        "",
    )
    return dict(zip(COLUMNS, cells, strict=True))


def _total(figures: Iterable[int | None]) -> int | None:
    known = [figure for figure in figures if figure is not None]
    return sum(known) if known else None


def _number(figure: int | None) -> str:
    return "" if figure is None else f"{figure:,}"


def _points(figure: float | None) -> str:
    return "" if figure is None else f"{figure:,.3f}".removesuffix(".000")


def _minified(figure: int | None, *, broken: bool) -> str:
    return BROKEN + _number(figure) if broken else _number(figure)


def _difference(figure: int | None) -> str:
    return "" if figure is None else signed(figure)
