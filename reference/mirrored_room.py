"""Light a candle in a room of mirrors, and mark the spaces that stay dark."""

import sys
from collections.abc import Iterator

Point = complex  # Column + row * 1j, so that a step is an addition.
Direction = complex
Room = dict[Point, str]

MAX_COLUMNS, MAX_ROWS = 97, 60
SPACE, CANDLE, DARK = " ", "C", "@"
WALLS = "+-|"

N, S, E, W = -1j, 1j, 1, -1
NE, SE, SW, NW = N + E, S + E, S + W, N + W
COMPASS = (N, S, E, W, NE, SE, SW, NW)

# The way a beam leaves each kind of cell, by the way it was heading. Any other beam stops there.
TURNS: dict[str, dict[Direction, Direction]] = {
    SPACE: {heading: heading for heading in COMPASS},
    "/": {N: E, S: W, E: N, W: S},
    "\\": {N: W, S: E, E: S, W: N},
    "|": {NE: NW, SE: SW, SW: SE, NW: NE},
    "-": {NE: SE, SE: NE, SW: NW, NW: SW},
    "+": {},
    CANDLE: {},
}


def beam(room: Room, point: Point, heading: Direction) -> Iterator[Point]:
    """The points that a beam enters, from the candle until it stops."""
    # Every turn can be undone, so a beam can only close a loop at the candle, which stops it.
    while point + heading in room:
        point += heading
        yield point
        turns = TURNS[room[point]]
        if heading not in turns:
            return
        heading = turns[heading]
    raise ValueError(f"{place(point)}: a beam leaks out of the room")


def find_candle(room: Room) -> Point:
    """Where the one candle stands."""
    candles = [point for point in room if room[point] == CANDLE]
    if len(candles) != 1:
        raise ValueError(f"the room needs one candle, not {len(candles)}")
    return candles[0]


def lit_points(room: Room) -> set[Point]:
    """The points that any of the candle's eight beams enters."""
    candle = find_candle(room)
    return {point for heading in COMPASS for point in beam(room, candle, heading)}


def place(point: Point) -> str:
    """The point as an editor would name it."""
    return f"line {point.imag + 1:.0f}, column {point.real + 1:.0f}"


def parse_room(lines: list[str]) -> Room:
    """The room that the lines draw, which must be walled all round."""
    if len(lines) > MAX_ROWS or max(map(len, lines)) > MAX_COLUMNS:
        raise ValueError(f"the room is larger than {MAX_COLUMNS} columns by {MAX_ROWS} rows")
    if "" in lines:
        raise ValueError(f"line {lines.index('') + 1} is empty")
    room = {complex(x, y): cell for y, line in enumerate(lines) for x, cell in enumerate(line)}
    for point, cell in room.items():
        if cell not in TURNS:
            raise ValueError(f"{place(point)}: foreign character {cell!r}")
        if cell not in WALLS and not room.keys() >= {point + N, point + S, point + E, point + W}:
            raise ValueError(f"{place(point)}: the outer wall leaks, as {cell!r} is not +, - or |")
    return room


def solve(text: str) -> str:
    """The room in the text, with every space that no beam enters drawn dark."""
    lines = text.removesuffix("\n").split("\n")
    room = parse_room(lines)
    dark = {point for point in room if room[point] == SPACE} - lit_points(room)
    return "\n".join(
        "".join(DARK if complex(x, y) in dark else cell for x, cell in enumerate(line))
        for y, line in enumerate(lines)
    )


if __name__ == "__main__":
    try:
        print(solve(sys.stdin.read()))
    except ValueError as fault:
        sys.exit(str(fault))
