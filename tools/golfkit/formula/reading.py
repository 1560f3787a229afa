"""A table as a golfer types it: on the command line, or in a file with a column each."""

import csv
import re
from collections.abc import Sequence
from pathlib import Path

from golfkit.display.text import clipped
from golfkit.errors import GolfError
from golfkit.formats.files import read_text, shown
from golfkit.formula.allowed import ENDLESS, EVERY_NUMBER, Allowed
from golfkit.formula.table import MOST_ROWS

GOAL = "goal"
Columns = dict[str, list[str]]  # the cells of each variable, and of the goal

_NUMBER = r"[-+]?[0-9]{1,30}"
_ANY_NUMBER = re.compile(
    r"[-+]?((\d[\d_]*(\.\d*)?|\.\d+)(e[-+]?\d+)?j?|0[xob][\da-f_]+|inf(inity)?|nan)|true|false",
    re.I,
)
_TRUTHS = {"true": 1, "false": 0}


def typed_columns(words: Sequence[str]) -> Columns:
    """From words such as `x=1,2,3`."""
    columns: Columns = {}
    for word in words:
        name, equals, text = word.partition("=")
        if not equals:
            raise GolfError(f"{clipped(word)!r} is not a variable; write one as x=1,2,3")
        if name in columns:
            raise GolfError(f"{name} is given twice")
        columns[name] = _cells(name, text)
    return columns


def _cells(name: str, text: str) -> list[str]:
    if quoted := _unquoted(text):
        return [_quoted(character) for character in quoted]
    if re.fullmatch(r"\[[^,]+,.*[^,]\]|\([^,]+,.*[^,]\)", text):
        text = text[1:-1]
    if "," not in text:
        words = text.strip("[]()").replace(";", " ").split()
        if not (words and all(map(_looks_numeric, words))):
            return [_quoted(character) for character in text]
        text = ",".join(words)
    cells: list[str] = []
    for cell in text.removesuffix(",").split(","):
        if run := re.fullmatch(rf"({_NUMBER})\.\.({_NUMBER})", cell.strip()):
            first, last = int(run[1]), int(run[2])
            if not 0 <= last - first < MOST_ROWS:
                raise GolfError(f"{name}: {cell} must rise, by fewer than {MOST_ROWS:,}")
            cells += map(str, range(first, last + 1))
        else:
            cells.append(cell.strip() or cell)
    return cells


def _looks_numeric(word: str) -> bool:
    """Such a word is read as numbers or refused, and never taken for its characters."""
    parts = re.split(r"\.\.|/|:|\*\*", word.replace("\N{MINUS SIGN}", "-"))
    return any(parts) and all(_ANY_NUMBER.fullmatch(part) for part in parts if part)


def _quoted(character: str) -> str:
    return f"'{character}'"


def _unquoted(text: str) -> str:
    match = re.fullmatch(r"""(['"])(.+)\1""", text, re.DOTALL)
    return match[2] if match and not re.search(rf"{match[1]}\s*,\s*{match[1]}", match[2]) else ""


def file_columns(path: Path) -> Columns:
    """The first line names the columns. Tabs, semicolons, commas or spaces part them."""
    name, lines = shown(path), read_text(path).split("\n")
    numbered = [(at, line) for at, line in enumerate(lines, 1) if line.strip(" \t,;")]
    if not 2 <= len(numbered) <= MOST_ROWS + 1:
        raise GolfError(f"{name} must have a line of names, then 1 to {MOST_ROWS:,} rows")
    delimiter = next((each for each in "\t;," if each in numbered[0][1]), None)
    rows = {at: _split(line, delimiter, f"{name}:{at}") for at, line in numbered}
    names = [GOAL if each.lower() == GOAL else each for each in rows.pop(numbered[0][0])]
    if len({*names}) < len(names):
        raise GolfError(f"{name} names a column twice")
    for at, row in rows.items():
        if len(row) != len(names):
            raise GolfError(f"{name}:{at} is ragged: it has {len(row)} values, not {len(names)}")
    return dict(zip(names, map(list, zip(*rows.values(), strict=True)), strict=True))


def _split(line: str, delimiter: str | None, place: str) -> list[str]:
    if not delimiter:
        return re.findall(r"' '|\S+", line)
    try:
        (cells,) = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    except csv.Error:
        raise GolfError(f"{place} cannot be read as a row of a table") from None
    while cells and not cells[-1].strip():  # as a spreadsheet pads its rows
        cells.pop()
    return [cell.strip() for cell in cells]


def values_of(name: str, cells: Sequence[str]) -> list[int]:
    """Whole numbers or else, if any cell is not one, the codes of characters."""
    return [value for (value,) in _values(name, [[cell] for cell in cells])]


def allowed_values(cells: Sequence[str]) -> list[Allowed]:
    """A cell such as `0/2` allows either, `0:3` or `4:` a range, and `_` anything."""
    rows = [[cell] if _character(cell) else cell.split("/") for cell in cells]
    numbers = _values("the goal", [[each for each in row if not _range(each)] for row in rows])
    pairs = zip(numbers, rows, strict=True)
    return [frozenset([*some, *filter(None, map(_range, row))]) for some, row in pairs]


def _range(option: str) -> range | None:
    if option == "_":
        return EVERY_NUMBER
    if option == ":" or not (ends := re.fullmatch(f"({_NUMBER})?:({_NUMBER})?", option)):
        return None
    if not (found := range(int(ends[1] or -ENDLESS), int(ends[2] or ENDLESS))):
        raise GolfError(f"the goal's {option} allows nothing; as in a slice, the end is left out")
    return found


def _values(name: str, rows: list[list[str]]) -> list[list[int]]:
    cells = [cell for row in rows for cell in row]
    odd = [cell for cell in cells if not (re.fullmatch(_NUMBER, cell) or cell.lower() in _TRUTHS)]
    if not odd:
        return [[int(_TRUTHS.get(cell.lower(), cell)) for cell in row] for row in rows]
    if not all(map(_character, cells)):
        cell = clipped(next((each for each in odd if not _character(each)), odd[0]), 40)
        hint = f"; for its characters, write \"'{cell}'\"" * (len(cells) == 1)
        raise GolfError(f"{name} holds {cell!r}; give whole numbers only, or characters only{hint}")
    if digit := next((cell for cell in cells if re.fullmatch("[0-9]", cell)), None):
        raise GolfError(
            f"{name} mixes {digit} with {odd[0]!r};"
            f" if both are characters, write the digit as '{digit}'"
        )
    return [[ord(_character(cell)) for cell in row] for row in rows]


def _character(cell: str) -> str:
    text = cell if len(cell) == 1 else _unquoted(cell)
    return text if len(text) == 1 else ""
