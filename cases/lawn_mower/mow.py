"""The rules of mowing: what each frame holds, for each of the eight starts."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

Cell = tuple[int, int]  # column and row; the lawn's top left cell is (0, 0)


@dataclass(frozen=True)
class Mower:
    front: Cell
    back: Cell


Route = list[Mower]  # one position a frame


@lru_cache(maxsize=8)
def routes(width: int, height: int) -> list[Route]:
    """The eight allowed routes, the reference's first: each mirrors a clockwise spiral."""
    across = list(spiral(width, height))
    down = [(front[::-1], back[::-1]) for front, back in spiral(height, width)]

    def mirror(cell: Cell, sideways: bool, upside_down: bool) -> Cell:
        x, y = cell
        return (width - 1 - x if sideways else x, height - 1 - y if upside_down else y)

    return [
        [Mower(mirror(front, *flips), mirror(back, *flips)) for front, back in steps]
        for steps in (across, down)
        for flips in product((False, True), (False, True))
    ]


def spiral(width: int, height: int) -> Iterator[tuple[Cell, Cell]]:
    """The front and back in each frame, clockwise from left of the top left cell."""
    lawn = set(product(range(width), range(height)))
    grass = set(lawn)
    x, y, dx, dy = -1, 0, 1, 0
    while True:
        front, back = (x, y), (x - dx, y - dy)
        yield front, back
        grass.discard(front)
        if not grass and front not in lawn and back not in lawn:
            return
        if grass and (x + dx, y + dy) not in grass:
            dx, dy = -dy, dx
        else:
            x, y = x + dx, y + dy


def scenes(route: Route, width: int, height: int) -> Iterator[dict[Cell, str]]:
    """For each frame, the role of every cell that shows something."""
    lawn = dict.fromkeys(product(range(width), range(height)), "grass")
    for mower in route:
        yield {**lawn, mower.front: "front", mower.back: "back"}
        if mower.front in lawn:
            lawn[mower.front] = "cut grass"
