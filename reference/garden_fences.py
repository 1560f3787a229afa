"""Price the fences round a garden's regions: by their length, then by their straight sides."""

import re
import sys
from collections.abc import Iterator

Plot = complex  # column + row * 1j, so that multiplying a heading by 1j turns it
Heading = complex
Garden = dict[Plot, str]
Region = set[Plot]
Fence = tuple[Plot, Heading]  # one unit long, on this side of this plot

SIZE = 140
HEADINGS = (1, 1j, -1, -1j)


def regions(garden: Garden) -> Iterator[Region]:
    """Each region of the garden, once."""
    claimed: set[Plot] = set()
    for plot in garden:
        if plot not in claimed:
            region = region_of(plot, garden)
            claimed |= region
            yield region


def region_of(start: Plot, garden: Garden) -> Region:
    """The plots that can be reached from `start` without stepping on another plant."""
    region, frontier = {start}, [start]
    while frontier:
        plot = frontier.pop()
        for heading in HEADINGS:
            neighbour = plot + heading
            if neighbour not in region and garden.get(neighbour) == garden[start]:
                region.add(neighbour)
                frontier.append(neighbour)
    return region


def fences(region: Region) -> set[Fence]:
    """A fence wherever a step would leave the region."""
    return {(plot, out) for plot in region for out in HEADINGS if plot + out not in region}


def sides(perimeter: set[Fence]) -> int:
    """Count each straight side by its last fence: the one that no other continues."""
    return sum((plot + out * 1j, out) not in perimeter for plot, out in perimeter)


def prices(garden: Garden) -> tuple[int, int]:
    """The sums over all regions of area times perimeter, and of area times sides."""
    by_length = by_sides = 0
    for region in regions(garden):
        perimeter = fences(region)
        by_length += len(region) * len(perimeter)
        by_sides += len(region) * sides(perimeter)
    return by_length, by_sides


def parse(text: str) -> Garden:
    """The plant on each plot."""
    rows = text.removesuffix("\n").split("\n")
    if len(rows) != SIZE:
        raise ValueError(f"expected {SIZE} lines, got {len(rows)}")
    for number, row in enumerate(rows, 1):
        if len(row) != SIZE or not re.fullmatch("[A-Z]+", row):
            raise ValueError(f"line {number} is not {SIZE} capital letters")
    return {complex(x, y): plant for y, row in enumerate(rows) for x, plant in enumerate(row)}


def main() -> None:
    try:
        garden = parse(sys.stdin.read())
    except ValueError as fault:
        sys.exit(f"garden_fences: {fault}")
    print(*prices(garden), sep="\n")


if __name__ == "__main__":
    main()
