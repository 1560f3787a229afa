"""Count the word XMAS in a grid of letters, and then the crosses made of two MAS."""

import sys

Point = tuple[int, int]
Grid = dict[Point, str]

SIDE = 140
WORD, ARM = "XMAS", "MAS"
DIRECTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
DIAGONALS = [(dx, dy) for dx, dy in DIRECTIONS if dx and dy]


def spells(grid: Grid, word: str, start: Point, direction: Point) -> bool:
    """Can the word be read from the start in this direction?"""
    (x, y), (dx, dy) = start, direction
    for letter in word:
        if grid.get((x, y)) != letter:
            return False
        x, y = x + dx, y + dy
    return True


def places(grid: Grid, letter: str) -> list[Point]:
    """Where the letter stands."""
    return [point for point in grid if grid[point] == letter]


def count_words(grid: Grid) -> int:
    """How often XMAS can be read, in any direction."""
    starts = places(grid, WORD[0])
    return sum(spells(grid, WORD, start, direction) for start in starts for direction in DIRECTIONS)


def is_cross(grid: Grid, centre: Point) -> bool:
    """Do two diagonal MAS pass through the centre? One diagonal cannot hold both."""
    x, y = centre
    return sum(spells(grid, ARM, (x - dx, y - dy), (dx, dy)) for dx, dy in DIAGONALS) == 2


def count_crosses(grid: Grid) -> int:
    """How many of the letters A are the centre of a cross."""
    return sum(is_cross(grid, centre) for centre in places(grid, ARM[1]))


def parse(text: str) -> Grid:
    """The letter at each point."""
    rows = text.removesuffix("\n").split("\n")
    if len(rows) != SIDE:
        raise ValueError(f"expected {SIDE} lines, got {len(rows)}")
    for number, row in enumerate(rows, 1):
        if foreign := set(row) - set(WORD):
            raise ValueError(f"line {number}: foreign character {min(foreign)!r}")
        if len(row) != SIDE:
            raise ValueError(f"line {number}: expected {SIDE} letters, got {len(row)}")
    return {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}


def main() -> None:
    try:
        grid = parse(sys.stdin.read())
    except ValueError as fault:
        sys.exit(f"word_search: {fault}")
    print(count_words(grid))
    print(count_crosses(grid))


if __name__ == "__main__":
    main()
