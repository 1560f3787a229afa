"""golf count"""

from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from golfkit.cli.shared import common
from golfkit.course import outline
from golfkit.course.challenge import Challenge
from golfkit.course.naming import in_course
from golfkit.course.solutions import all_solutions, root_of
from golfkit.display.text import counted, escaped
from golfkit.measure import BYTES, CHARACTERS, spare_bytes
from golfkit.report.summary import spare_summary
from golfkit.syntax.tree import parse
from golfkit.venues import venues
from golfkit.venues.base import Venue


@click.command("count")
@click.argument("words", nargs=-1, required=True, metavar="FILE...")
@common.venue_option
@common.json_option
def command(words: tuple[str, ...], venue: str | None, as_json: bool) -> None:
    """Count the bytes and characters of files, or with - of standard input."""
    rows = [_row(word, common.read_source(word), venue) for word in words]
    if as_json:
        common.echo_json(rows)
        return
    if rows[1:]:
        totals = {key: sum(row[key] for row in rows) for key in ("bytes", "characters")}
        rows.append({"path": "total", "spare": {}, **totals})
    cells = [(counted(e["bytes"], "byte"), counted(e["characters"], "character")) for e in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row, sizes in zip(rows, cells, strict=True):
        spare = f"({spare_summary(row['spare'])})" if row["spare"] else ""
        click.echo(
            "  ".join([*map(str.rjust, sizes, widths), escaped(row["path"]), spare]).rstrip()
        )


def _row(word: str, source: bytes, name: str | None) -> dict[str, Any]:
    venue, function = _rules(word, source, name)
    return {
        "path": word,
        "bytes": venue.measure(BYTES, function).size(source),
        "characters": venue.measure(CHARACTERS, function).size(source),
        "spare": spare_bytes(venue.counted(source, function)),
    }


def _rules(word: str, source: bytes, name: str | None) -> tuple[Venue, str | None]:
    """An entry is counted as its course does. A site may leave out a function's name."""
    root = None if name or word == "-" else root_of(Path(word).absolute().parent)
    if root and (owner := all_solutions(root).get(in_course(root, Path(word)))):
        challenge = Challenge(root, owner[0])
        return challenge.venue, challenge.kind.function
    if (venue := venues()[name or "none"]).any_function:
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            return venue, outline.UNNAMED if outline.is_function(parse(source)) else None
    return venue, None
