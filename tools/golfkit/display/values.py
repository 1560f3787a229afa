"""Showing a function's arguments and results: grids as grids, the rest as JSON."""

import json
from typing import Any

from golfkit.display.text import MOST_COLUMNS, beside, clipped, ellipsis, escaped

GRID_SIDE = 30  # the contest's largest grid

Grid = list[list[Any]]


def is_grid(value: Any) -> bool:
    return (
        isinstance(value, list)
        and any(value)
        and all(isinstance(row, list) for row in value)
        and all(isinstance(cell, int | float) for row in value for cell in row)
    )


def value_lines(value: Any) -> list[str]:
    return _grid_lines(value, value, (0, 0)) if is_grid(value) else [_brief(value)]


def value_diff(expected: Any, actual: Any) -> list[str]:
    if expected == actual:
        return value_lines(actual)
    path, wanted, got = _first_difference(expected, actual)
    place = escaped(clipped("".join(f"[{json.dumps(step)}]" for step in path)))
    heading = [f"first difference at result{place}: {_contrast(wanted, got)}"]
    if is_grid(expected) and is_grid(actual):
        row, column, *_ = [*path, 0, 0]
        corner = (_window_start(row), _window_start(column))
        left = [f"expected, {_shape(expected)}", *_grid_lines(expected, actual, corner)]
        right = [f"got, {_shape(actual)}", *_grid_lines(actual, expected, corner)]
        fits = max(map(len, left)) + max(map(len, right)) <= MOST_COLUMNS
        return heading + (beside(left, right) if fits else left + right)
    if not path and not (isinstance(expected, list) and isinstance(actual, list)):
        return heading  # it already shows both values
    return [*heading, f"expected {_brief(expected)}", f"got      {_brief(actual)}"]


def _first_difference(expected: Any, actual: Any) -> tuple[list[Any], Any, Any]:
    """The path to the first difference, and the two values there."""
    steps: list[Any] = []
    if isinstance(expected, list) and isinstance(actual, list):
        steps = list(range(min(len(expected), len(actual))))
    elif isinstance(expected, dict) and isinstance(actual, dict):
        steps = [key for key in expected if key in actual]
    for step in steps:
        if expected[step] != actual[step]:
            path, wanted, got = _first_difference(expected[step], actual[step])
            return [step, *path], wanted, got
    return [], expected, actual


def _contrast(wanted: Any, got: Any) -> str:
    if isinstance(wanted, list) and isinstance(got, list):
        return f"expected a list of {len(wanted)}, got a list of {len(got)}"
    start = 0
    if isinstance(wanted, str) and isinstance(got, str):
        pairs = enumerate(zip(_json(wanted), _json(got), strict=False))
        start = max(0, next(index for index, (a, b) in pairs if a != b) - 30)
    return f"expected {_brief(wanted, 60, start)}, got {_brief(got, 60, start)}"


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _brief(value: Any, width: int = 3 * MOST_COLUMNS, start: int = 0) -> str:
    return escaped(clipped(_json(value), width, start))


def _shape(grid: Grid) -> str:
    widths = {len(row) for row in grid}
    shape = f"{len(grid)} by {max(widths)}"
    return shape if len(widths) == 1 else f"{shape}, ragged"


def _window_start(index: int) -> int:
    return 0 if index < GRID_SIDE else index - GRID_SIDE // 2


def _grid_lines(grid: Grid, other: Grid, corner: tuple[int, int]) -> list[str]:
    """A window of the grid, with brackets round each cell that `other` lacks or differs in."""
    top, left = corner
    rows = range(top, min(len(grid), top + GRID_SIDE))
    cells = {
        (y, x): clipped(str(int(cell) if isinstance(cell, bool) else cell), 12)
        for y in rows
        for x, cell in enumerate(grid[y][left : left + GRID_SIDE], left)
    }
    width = max(map(len, cells.values()), default=0)
    lines = dict.fromkeys(rows, ellipsis(left > 0))
    for (y, x), text in cells.items():
        same = y < len(other) and other[y][x : x + 1] == [grid[y][x]]
        lines[y] += f" {text:>{width}} " if same else f"[{text:>{width}}]"
    body = [line + ellipsis(len(grid[y]) > left + GRID_SIDE) for y, line in lines.items()]
    above, below = ellipsis(top > 0), ellipsis(len(grid) > rows.stop)
    return [*above, *body, *below]
