"""The scoreboard's place in a README."""

import re
from pathlib import Path

from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.formats.writing import locked, version_of, write_together

START, END = "<!-- scoreboard -->", "<!-- /scoreboard -->"
_FENCED = re.compile(rb"^ *(```+|~~~+)[^`\n]*\n.*?^ *\1", re.M | re.S)
_BODY = rf"[ \t\r]*\n(?:(?![ \t]*{START}).*\n)*?"
_TABLE = re.compile(f"^(?:\ufeff)?[ \t]*({START}(?:{_BODY})?[ \t]*{END})".encode(), re.M)


def refresh_readme(path: Path, table: str) -> bool:
    """Rewrite the table between the markers, touching no other byte. True if it was stale."""
    text = path.read_bytes() if path.exists() else b""
    start, end = _table_span(text, path)
    block = f"{START}\n{table}\n{END}"
    block = block.replace("\n", "\r\n" if b"\r\n" in text else "\n")
    fresh = text[:start] + block.encode() + text[end:]
    if fresh != text:
        target = path.resolve()  # a README is often a link into docs/
        with locked(path.parent):
            write_together({target: fresh}, {target: version_of(text)})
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
