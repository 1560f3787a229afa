"""Measuring an entry."""

import codecs
import io
import tokenize
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Measure:
    name: str  # as `--by` and `[record]` have it
    unit: str
    size: Callable[[bytes], int]

    def change(self, source: bytes | None, earlier: bytes | None) -> int | None:
        return None if source is None or earlier is None else self.size(source) - self.size(earlier)


def _characters(source: bytes) -> int:
    """The length by the encoding that the file declares."""
    try:
        encoding, _ = tokenize.detect_encoding(io.BytesIO(source).readline)
        return len(source.decode(encoding))
    except (SyntaxError, UnicodeError, LookupError):
        return len(source)


BYTES = Measure("bytes", "byte", len)
CHARACTERS = Measure("chars", "character", _characters)
MEASURES = {measure.name: measure for measure in (BYTES, CHARACTERS)}


def is_utf8(source: bytes) -> bool:
    return source.decode(errors="ignore").encode() == source


def without_spare_bytes(source: bytes) -> bytes:
    return source.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").rstrip(b"\n")


def spare_bytes(source: bytes) -> dict[str, int]:
    """The bytes that an editor added, by name."""
    plain = source.replace(b"\r\n", b"\n")
    found = {
        "final newline": len(plain) - len(plain.rstrip(b"\n")),
        "CRLF": len(source) - len(plain),
        "BOM": len(codecs.BOM_UTF8) * source.startswith(codecs.BOM_UTF8),
    }
    return {name: count for name, count in found.items() if count}
