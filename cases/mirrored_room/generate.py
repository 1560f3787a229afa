"""Rooms of every size and shape, from bare to crammed, and rooms built for one very long beam."""

from functools import cache
from itertools import pairwise, product
from random import Random

from hypothesis import strategies as st

Point = tuple[int, int]  # Row and column.
Room = dict[Point, str]

MAX_COLUMNS, MAX_ROWS = 97, 60
COMPASS = [(dy, dx) for dy, dx in product((-1, 0, 1), repeat=2) if dy or dx]
MIRRORS = st.sampled_from(["/\\|-+", "/\\|-", "/\\", "|-"])
DENSITIES = st.sampled_from([0, 0.01, 0.05, 0.15, 0.4, 0.8, 1])
ODDNESS = st.sampled_from([0, 0, 0.3])


@cache  # Building a strategy costs more than drawing from it.
def sizes(least: int, most: int) -> st.SearchStrategy[int]:
    """Any size in the range, with small ones and the very greatest coming up often."""
    return st.one_of(st.integers(least, most), st.integers(least, 12), st.just(most))


def empty_room(lengths: list[int]) -> Room:
    """A walled room with lines of these lengths."""
    points = {(y, x): " " for y, length in enumerate(lengths) for x in range(length)}

    def wall(y: int, x: int) -> str:
        upright = (y - 1, x) in points and (y + 1, x) in points
        level = 0 < x < lengths[y] - 1
        return "+" if upright == level else "|" if upright else "-"

    for y, length in enumerate(lengths):
        # The floor ends before the shortest of this line and its two neighbours does.
        end = min(lengths[y - 1 : y + 2]) - 1 if 0 < y < len(lengths) - 1 else 0
        points |= {(y, x): wall(y, x) for x in (0, *range(end, length))}
    return points


def turn(cell: str, dy: int, dx: int) -> Point | None:
    """The step that a beam takes out of the cell, if it goes on."""
    if dy and dx:
        return {" ": (dy, dx), "|": (dy, -dx), "-": (-dy, dx)}.get(cell)
    return {" ": (dy, dx), "\\": (dx, dy), "/": (-dx, -dy)}.get(cell)


def seal(room: Room, candle: Point) -> None:
    """Put a + wherever a beam would get out."""
    for heading in COMPASS:
        y, x = candle
        step: Point | None = heading
        while step and (y + step[0], x + step[1]) in room:
            y, x = y + step[0], x + step[1]
            step = turn(room[y, x], *step)
        if step:
            room[y, x] = "+"


def drawing(room: Room) -> str:
    """The room as standard input."""
    return "".join(cell if x else "\n" + cell for (_, x), cell in room.items())[1:] + "\n"


@cache
def bands(width: int, height: int) -> st.SearchStrategy[list[tuple[int, int, int]]]:
    """Each band has a top line, a depth and a length."""
    band = st.tuples(st.integers(0, height - 1), st.integers(1, 12), st.integers(1, width))
    return st.lists(band, max_size=6)


@st.composite
def line_lengths(draw: st.DrawFn) -> list[int]:
    """The outline of a room: a rectangle with some bands of lines cut short."""
    width, height = draw(sizes(3, MAX_COLUMNS)), draw(sizes(3, MAX_ROWS))
    lengths = [width] * height
    for top, depth, length in draw(bands(width, height)):
        for y in range(top, min(top + depth, height)):
            lengths[y] = length
    # Somewhere three lines in a row must be long enough to hold the candle.
    top = draw(st.integers(0, height - 3))
    lengths[top : top + 3] = [max(length, 3) for length in lengths[top : top + 3]]
    return lengths


@st.composite
def furnished_rooms(draw: st.DrawFn) -> str:
    """A room with mirrors strewn over its floor, and at times odd pieces in its walls."""
    room = empty_room(draw(line_lengths()))
    mirrors = draw(MIRRORS)
    density = draw(DENSITIES)
    oddness = draw(ODDNESS)
    random = Random(draw(st.integers(0, 2**32)))
    floor = [point for point in room if room[point] == " "]
    candle = floor[draw(st.integers(0, len(floor) - 1))]
    for (y, x), cell in room.items():
        if cell == " " and random.random() < density:
            room[y, x] = random.choice(mirrors)
        elif cell != " " and random.random() < oddness:
            inner_corner = {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)} <= room.keys()
            room[y, x] = random.choice(" " + mirrors if inner_corner else "+-|")
    room[candle] = "C"
    seal(room, candle)
    return drawing(room)


def woven_room(width: int, height: int) -> str:
    """A room whose east beam sweeps the rows and then the columns, crossing most cells twice."""
    right, bottom = width - 2, height - 2
    path: list[Point] = []
    for y in range(2, bottom):
        path += [(y, 1), (y, right)] if y % 2 == 0 else [(y, right), (y, 1)]
    side = path[-1][1]
    path.append((bottom, side))
    columns = range(2, right) if side == 1 else range(right - 1, 1, -1)
    for count, x in enumerate(columns):
        path += [(bottom, x), (1, x)] if count % 2 == 0 else [(1, x), (bottom, x)]
    room = empty_room([width] * height)
    room[path[0]] = "C"
    # The last point gets no mirror: it is a space that the beam reaches only at its very end.
    for (before, corner), (_, after) in pairwise(pairwise(path)):
        falling = (after[0] - before[0]) * (after[1] - before[1]) > 0
        room[corner] = "\\" if falling else "/"
    return drawing(room)


woven_rooms = st.builds(woven_room, sizes(5, MAX_COLUMNS), sizes(5, MAX_ROWS))
longest_beams = st.builds(
    woven_room, st.integers(MAX_COLUMNS - 3, MAX_COLUMNS), st.integers(MAX_ROWS - 3, MAX_ROWS)
)

inputs = st.one_of(furnished_rooms(), furnished_rooms(), woven_rooms | longest_beams)
