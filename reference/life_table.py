"""Any Life-like rule, given as in B36/S23, on a field whose rows are wound into a helix."""

import re
import sys
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

Field = str  # The rows joined into one ring of cells.
Neighbours = tuple[str, ...]

DEAD, ALIVE = ".", "o"

ASCENDING_DIGITS = "0?1?2?3?4?5?6?7?8?"


class Rule(NamedTuple):
    """The numbers of live neighbours that bring a dead cell to life, and keep a live one so."""

    birth: set[int]
    survival: set[int]


def neighbourhoods(field: Field, width: int) -> Iterator[Neighbours]:
    """The eight cells around each cell: turning the ring brings each of them to its place."""
    distances = (1, width - 1, width, width + 1)
    turned = [field[turn:] + field[:turn] for d in distances for turn in (-d, d)]
    return zip(*turned, strict=True)


def fate(cell: str, around: Neighbours, rule: Rule) -> str:
    """What a cell with these neighbours becomes."""
    needed = rule.survival if cell == ALIVE else rule.birth
    return ALIVE if around.count(ALIVE) in needed else DEAD


def next_generation(field: Field, width: int, rule: Rule) -> Field:
    """The field after every cell has met its fate, all at once."""
    return "".join(map(partial(fate, rule=rule), field, neighbourhoods(field, width)))


def parse_rule(line: str) -> Rule:
    """The rule that a line such as B36/S23 stands for."""
    match = re.fullmatch(f"B({ASCENDING_DIGITS})/S({ASCENDING_DIGITS})", line)
    if not match:
        raise ValueError(f"line 1: expected a rule like B36/S23, rising from 0 to 8, not {line!r}")
    return Rule(birth=set(map(int, match[1])), survival=set(map(int, match[2])))


def parse_generations(line: str) -> int:
    """The number of generations that the line asks for."""
    if not (line.isascii() and line.isdigit()):
        raise ValueError(f"line 2: expected a number of generations, not {line!r}")
    return int(line)


def parse_field(rows: list[str]) -> tuple[Field, int]:
    """The ring of cells that the rows make, and their width."""
    for number, row in enumerate(rows, start=3):
        if foreign := set(row) - {DEAD, ALIVE}:
            raise ValueError(f"line {number}: foreign character {min(foreign)!r}")
        if len(row) != len(rows[0]):
            raise ValueError(f"line {number}: ragged row of {len(row)} cells, not {len(rows[0])}")
    if len(rows) < 3 or len(rows[0]) < 3:
        raise ValueError("the field needs at least 3 rows and 3 columns")
    return "".join(rows), len(rows[0])


def solve(text: str) -> str:
    """The rows of the field in the text, after as many generations as it asks for."""
    first_line, _, rest = text.partition("\n")
    second_line, *rows = rest.removesuffix("\n").split("\n")
    rule = parse_rule(first_line)
    generations = parse_generations(second_line)
    field, width = parse_field(rows)
    for _ in range(generations):
        field = next_generation(field, width, rule)
    return "\n".join(field[i : i + width] for i in range(0, len(field), width))


if __name__ == "__main__":
    try:
        print(solve(sys.stdin.read()))
    except ValueError as fault:
        sys.exit(str(fault))
