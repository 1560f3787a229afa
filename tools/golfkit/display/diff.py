"""Showing where two texts differ."""

from rich.cells import cell_len

from golfkit.display.text import beside, clipped, counted, escaped, visible
from golfkit.formats.compare import first_difference, trimmed

LINES_BEFORE = 6
LINES_SHOWN = 16
NARROW = 45  # two lines of this width fit side by side
WIDE = 90
NO_LINE = "(no line)"


def text_diff(expected: str, actual: str, *, exact: bool) -> list[str]:
    """The first difference, and the lines around it with their white space shown."""
    left, right = (expected, actual) if exact else (trimmed(expected), trimmed(actual))
    if left == right:
        return []
    row, column = first_difference(left, right)
    wanted, got = left.split("\n"), right.split("\n")
    heading = (
        f"first difference at line {row + 1}, column {column + 1}:"
        f" expected {_found_at(wanted, row, column)}, got {_found_at(got, row, column)}"
    )
    total = max(len(wanted), len(got))
    first = max(0, min(row - LINES_BEFORE, total - LINES_SHOWN))
    rows = range(first, min(total, first + LINES_SHOWN))
    if all(len(line) <= NARROW for line in wanted[first : rows.stop] + got[first : rows.stop]):
        body = _side_by_side(wanted, got, rows)
    else:
        body = _stacked(wanted, got, rows, (row, column))
    if total > rows.stop:
        body.append(f"… {counted(total - rows.stop, 'more line')}")
    if exact and left + "\n" == right:
        body.append("the expected output has no final newline, and the comparison is exact")
    return [heading, *body]


def screens(expected: str, actual: str) -> list[str]:
    """Two whole screens side by side, less the blank lines that top them both."""
    wanted, got = expected.split("\n"), actual.split("\n")
    filled = [row for side in (wanted, got) for row, line in enumerate(side) if line]
    first = max(0, min(filled, default=0) - 2)
    rows = range(first, min(max(len(wanted), len(got)), first + 60))
    return _side_by_side(wanted + [""] * rows.stop, got + [""] * rows.stop, rows)


def _found_at(lines: list[str], row: int, column: int) -> str:
    if row >= len(lines) or (row == len(lines) - 1 and column >= len(lines[row])):
        return "the end of the output"
    if column >= len(lines[row]):
        return "the end of the line"
    return f"'{escaped(lines[row][column])}'"


def _line(lines: list[str], row: int, start: int = 0) -> str:
    return visible(clipped(lines[row], WIDE, start)) if row < len(lines) else NO_LINE


def _same(wanted: list[str], got: list[str], row: int) -> bool:
    return wanted[row : row + 1] == got[row : row + 1]


def _side_by_side(wanted: list[str], got: list[str], rows: range) -> list[str]:
    digits = len(str(rows.stop))
    left = [
        f"{' ' if _same(wanted, got, row) else '>'} {row + 1:{digits}}  {_line(wanted, row)}"
        for row in rows
    ]
    right = [_line(got, row) for row in rows]
    return beside([f"{'':{digits + 4}}expected", *left], ["got", *right])


def _stacked(wanted: list[str], got: list[str], rows: range, at: tuple[int, int]) -> list[str]:
    digits = len(str(rows.stop))
    start = 0 if at[1] < WIDE - 10 else at[1] - WIDE // 2
    lines = ["- expected, + got"]
    for row in rows:
        sides = {" ": wanted} if _same(wanted, got, row) else {"-": wanted, "+": got}
        lines += [
            f"{mark} {row + 1:{digits}}  {_line(side, row, start)}" for mark, side in sides.items()
        ]
        if row == at[0]:
            lead = visible(clipped("".join(wanted[row : row + 1])[: at[1]], WIDE, start))
            lines.append(" " * (digits + 4 + cell_len(lead)) + "^")
    return lines
