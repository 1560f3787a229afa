"""Animate a mower that cuts a rectangular lawn in a clockwise spiral."""

import re
import sys
import time
from collections.abc import Iterator

Cell = complex  # column + row * 1j, counted from the lawn's top left cell
Mower = tuple[Cell, Cell]  # where its front and its back are

GRASS, CUT, FRONT, BACK = "|.o="
EAST, RIGHT_TURN = 1, 1j  # rows count downward, so a heading times 1j has turned right
MAX_SIDE = 20
MARGIN = 2
CLEAR_SCREEN = "\x1b[H\x1b[2J"
SECONDS_A_FRAME = 1


def parse(text: str) -> tuple[int, int]:
    """The lawn's width and height."""
    sides = re.fullmatch(r"([1-9][0-9]?) ([1-9][0-9]?)\n?", text)
    if not sides or max(map(int, sides.groups())) > MAX_SIDE:
        raise ValueError(f"expected a width and a height from 1 to {MAX_SIDE}, as in '5 3'")
    return int(sides[1]), int(sides[2])


def mow(lawn: set[Cell]) -> Iterator[tuple[Mower, set[Cell]]]:
    """The mower and the grass that it has yet to reach, frame by frame."""
    grass, front, heading = lawn, Cell(-1, 0), Cell(EAST)
    while True:
        back = front - heading
        yield (front, back), grass
        if not (grass or front in lawn or back in lawn):
            return
        if grass and front + heading not in grass:
            heading *= RIGHT_TURN
        else:
            front += heading
            grass = grass - {front}


def frames(width: int, height: int) -> Iterator[str]:
    """The pictures of the whole job, each with a margin all round the lawn."""
    lawn = {Cell(x, y) for x in range(width) for y in range(height)}
    for (front, back), grass in mow(lawn):
        marks = dict.fromkeys(lawn, CUT) | dict.fromkeys(grass, GRASS) | {front: FRONT, back: BACK}
        yield "\n".join(
            "".join(marks.get(Cell(x, y), " ") for x in with_margin(width)).rstrip()
            for y in with_margin(height)
        )


def with_margin(side: int) -> range:
    """The coordinates along a side of the lawn and the margin at both its ends."""
    return range(-MARGIN, side + MARGIN)


def main() -> None:
    try:
        width, height = parse(sys.stdin.read())
    except ValueError as fault:
        sys.exit(f"lawn_mower: {fault}")
    for frame in frames(width, height):
        print(CLEAR_SCREEN + frame, flush=True)
        time.sleep(SECONDS_A_FRAME)


if __name__ == "__main__":
    main()
