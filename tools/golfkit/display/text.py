"""Making any text safe and short enough for a terminal."""

from collections.abc import Iterable
from itertools import zip_longest

from rich.cells import cell_len

SPACE = "·"
MOST_LINES = 20
MOST_COLUMNS = 100


def escaped(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would act on or hide."""
    return text if text.isprintable() else "".join(map(_escape, text))


def program_lines(text: str) -> list[str]:
    """Safe for a terminal. Tabs stay, as packed programs have them for spaces."""
    return ["\t".join(map(escaped, line.split("\t"))) for line in text.split("\n")]


def visible(text: str) -> str:
    """The text escaped, with its spaces shown too."""
    return escaped(text).replace(SPACE, r"\u00b7").replace(" ", SPACE)


def _escape(character: str) -> str:
    if "\udc80" <= character <= "\udcff":  # a byte that was not UTF-8
        return rf"\x{ord(character) - 0xDC00:02x}"
    return character if character.isprintable() else ascii(character)[1:-1]


def clipped(line: str, width: int = MOST_COLUMNS, start: int = 0) -> str:
    """The part of the line from `start`, with an ellipsis wherever it was cut."""
    return ellipsis(start > 0) + line[start : start + width] + ellipsis(len(line) > start + width)


def ellipsis(cut: bool) -> str:
    return "…" if cut else ""


def excerpt(text: str, most: int = MOST_LINES, *, tail: bool = False) -> list[str]:
    """The first or last lines of the text, escaped, with spaces at their ends shown."""
    lines = text.removesuffix("\n").split("\n")
    kept = [_with_end_shown(clipped(line)) for line in (lines[-most:] if tail else lines[:most])]
    cut = [f"… {counted(len(lines) - most, 'more line')}"] if len(lines) > most else []
    return cut + kept if tail else kept + cut


def _with_end_shown(line: str) -> str:
    body = line.rstrip(" ")
    return escaped(body) + SPACE * (len(line) - len(body))


def indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}".rstrip(" ") for line in lines]


def beside(left: list[str], right: list[str]) -> list[str]:
    """Two columns of lines."""
    width = max(map(cell_len, left), default=0)
    return [
        f"{a}{' ' * (width - cell_len(a))} │ {b}".rstrip(" ")
        for a, b in zip_longest(left, right, fillvalue="")
    ]


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def signed(change: int) -> str:
    return f"{change:+,}" if change else "0"
