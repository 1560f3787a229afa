"""Sum the distances between all pairs of galaxies, in a sky whose empty lines have grown."""

import sys
from collections.abc import Iterable

Line = Iterable[str]  # a row or a column of the picture

SIDE = 140
GALAXY, SPACE = "#", "."
EXPANSIONS = 2, 1_000_000


def distance_across(lines: Iterable[Line], expansion: int) -> int:
    """How far all pairs of galaxies lie apart, counting only steps across these parallel lines.

    A step out of a line is taken by each pair with one galaxy behind it and the other ahead.
    """
    counts = [list(line).count(GALAXY) for line in lines]
    distance, behind, ahead = 0, 0, sum(counts)
    for galaxies in counts:
        behind, ahead = behind + galaxies, ahead - galaxies
        width = 1 if galaxies else expansion
        distance += behind * ahead * width
    return distance


def total_distance(rows: list[str], expansion: int) -> int:
    """The sum of the distances between all pairs: their steps down, and their steps sideways."""
    columns = zip(*rows, strict=True)
    return distance_across(rows, expansion) + distance_across(columns, expansion)


def parse(text: str) -> list[str]:
    """The rows of the picture."""
    rows = text.removesuffix("\n").split("\n")
    if len(rows) != SIDE:
        raise ValueError(f"expected {SIDE} lines, got {len(rows)}")
    for number, row in enumerate(rows, 1):
        if foreign := set(row) - {GALAXY, SPACE}:
            raise ValueError(f"line {number}: foreign character {min(foreign)!r}")
        if len(row) != SIDE:
            raise ValueError(f"line {number}: expected {SIDE} characters, got {len(row)}")
    return rows


def main() -> None:
    try:
        rows = parse(sys.stdin.read())
    except ValueError as fault:
        sys.exit(f"galaxies: {fault}")
    for expansion in EXPANSIONS:
        print(total_distance(rows, expansion))


if __name__ == "__main__":
    main()
