"""The paint bucket: recolour the patch of a grid that holds a given cell."""

Grid = list[list[int]]
Cell = tuple[int, int]  # row, column

MAX_SIDE = 30
COLOURS = range(10)


def p(grid: Grid, row: int, column: int, colour: int) -> Grid:
    """A copy of the grid in which the patch at (row, column) has the new colour."""
    check_grid(grid)
    check_number("the row", row, range(len(grid)))
    check_number("the column", column, range(len(grid[0])))
    check_number("the colour", colour, COLOURS)
    painted = [list(line) for line in grid]
    for y, x in patch(grid, row, column):
        painted[y][x] = colour
    return painted


def patch(grid: Grid, row: int, column: int) -> set[Cell]:
    """The cells that can be reached from (row, column) without stepping on another colour."""
    old = grid[row][column]
    alike = {(y, x) for y, line in enumerate(grid) for x, here in enumerate(line) if here == old}
    reached, frontier = set[Cell](), {(row, column)}
    while frontier:
        reached |= frontier
        frontier = {near for cell in frontier for near in neighbours(*cell) & alike} - reached
    return reached


def neighbours(y: int, x: int) -> set[Cell]:
    """The four cells that share a side with (y, x)."""
    return {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}


def check_grid(grid: Grid) -> None:
    """Raise ValueError unless the grid is a rectangle of colours, within the limits."""
    check_side("the grid", grid, "rows")
    for y, line in enumerate(grid):
        check_side(f"row {y}", line, "cells")
        if len(line) != len(grid[0]):
            raise ValueError(f"row {y} is not as long as row 0")
        for x, colour in enumerate(line):
            if type(colour) is not int or colour not in COLOURS:  # naming every cell is slow
                check_number(f"cell ({y}, {x})", colour, COLOURS)


def check_side(name: str, side: object, parts: str) -> None:
    if not (isinstance(side, list) and 1 <= len(side) <= MAX_SIDE):
        raise ValueError(f"{name} must be a list of 1 to {MAX_SIDE} {parts}")


def check_number(name: str, number: object, allowed: range) -> None:
    if type(number) is not int or number not in allowed:  # isinstance would let True through
        raise ValueError(f"{name} must be an integer from {allowed[0]} to {allowed[-1]}")
