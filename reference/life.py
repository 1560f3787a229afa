"""Conway's Game of Life, on a field whose rows are wound into a helix."""

import sys
from collections.abc import Iterator

Field = str  # The rows joined into one ring of cells.
Neighbours = tuple[str, ...]

DEAD, ALIVE = ".", "o"

# The numbers of live neighbours that bring a dead cell to life, and keep a live one so.
BIRTH = {3}
SURVIVAL = {2, 3}


def neighbourhoods(field: Field, width: int) -> Iterator[Neighbours]:
    """The eight cells around each cell: turning the ring brings each of them to its place."""
    distances = (1, width - 1, width, width + 1)
    turned = [field[turn:] + field[:turn] for d in distances for turn in (-d, d)]
    return zip(*turned, strict=True)


def fate(cell: str, around: Neighbours) -> str:
    """What a cell with these neighbours becomes."""
    needed = SURVIVAL if cell == ALIVE else BIRTH
    return ALIVE if around.count(ALIVE) in needed else DEAD


def next_generation(field: Field, width: int) -> Field:
    """The field after every cell has met its fate, all at once."""
    return "".join(map(fate, field, neighbourhoods(field, width)))


def parse_generations(line: str) -> int:
    """The number of generations that the line asks for."""
    if not (line.isascii() and line.isdigit()):
        raise ValueError(f"line 1: expected a number of generations, not {line!r}")
    return int(line)


def parse_field(rows: list[str]) -> tuple[Field, int]:
    """The ring of cells that the rows make, and their width."""
    for number, row in enumerate(rows, start=2):
        if foreign := set(row) - {DEAD, ALIVE}:
            raise ValueError(f"line {number}: foreign character {min(foreign)!r}")
        if len(row) != len(rows[0]):
            raise ValueError(f"line {number}: ragged row of {len(row)} cells, not {len(rows[0])}")
    if len(rows) < 3 or len(rows[0]) < 3:
        raise ValueError("the field needs at least 3 rows and 3 columns")
    return "".join(rows), len(rows[0])


def solve(text: str) -> str:
    """The rows of the field in the text, after as many generations as it asks for."""
    first_line, *rows = text.removesuffix("\n").split("\n")
    generations = parse_generations(first_line)
    field, width = parse_field(rows)
    for _ in range(generations):
        field = next_generation(field, width)
    return "\n".join(field[i : i + width] for i in range(0, len(field), width))


if __name__ == "__main__":
    try:
        print(solve(sys.stdin.read()))
    except ValueError as fault:
        sys.exit(str(fault))
