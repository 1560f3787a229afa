"""The mirrored room's reference: what it refuses, and each entry of the reflection table."""

import runpy

import pytest

from support import ROOT, refusal

COMPASS = {
    "N": (-1, 0),
    "S": (1, 0),
    "E": (0, 1),
    "W": (0, -1),
    "NE": (-1, 1),
    "SE": (1, 1),
    "SW": (1, -1),
    "NW": (-1, -1),
}
TABLE = {
    "/": "E W N S stop stop stop stop",
    "\\": "W E S N stop stop stop stop",
    "|": "stop stop stop stop NW SW SE NE",
    "-": "stop stop stop stop SE NE NW SW",
    "+": "stop stop stop stop stop stop stop stop",
}


def box(width, height):
    """A room of that size, solid but for its candle."""
    rows = ["+" * width] * height
    rows[1] = "+C".ljust(width, "+")
    return "\n".join(rows) + "\n"


REFUSALS = {
    "no input": ("", "line 1 is empty"),
    "empty line": ("+-+\n|C|\n+-+\n\n+\n", "line 4 is empty"),
    "no candle": ("+-+\n| |\n+-+\n", "one candle, not 0"),
    "two candles": ("+--+\n|CC|\n+--+\n", "one candle, not 2"),
    "foreign character": ("+--+\n|C@|\n+--+\n", "line 2, column 3: foreign character '@'"),
    "control character": ("+--+\n|C\f|\n+--+\n", r"foreign character '\x0c'"),
    "gap in the wall": ("+- +\n|C |\n+--+\n", "line 1, column 3: the outer wall leaks"),
    "gap that no beam finds": ("+--+ +\n|C+  |\n+----+\n", "column 5: the outer wall leaks"),
    "indented line": (" +-+\n+|C|\n++-+\n", "line 1, column 1: the outer wall leaks"),
    "candle in the wall": ("+C+\n| |\n+-+\n", "the outer wall leaks"),
    "diagonal wall": ("/-+\n|C|\n+-+\n", "'/' is not +, - or |"),
    "beam glances out": ("--+\n|C|\n+-+\n", "line 1, column 1: a beam leaks"),
    "beam slips out": ("+-\n|C|\n+-+\n", "line 2, column 2: a beam leaks"),
    "too wide": (box(98, 3), "larger than 97 columns by 60 rows"),
    "too tall": (box(3, 61), "larger than 97 columns by 60 rows"),
}


@pytest.mark.parametrize(("text", "fault"), REFUSALS.values(), ids=REFUSALS)
def test_bad_input_is_refused_in_one_line(text, fault):
    assert fault in refusal("mirrored_room", stdin=text)


@pytest.mark.parametrize("mirror", TABLE)
def test_beams_turn_as_the_table_says(mirror):
    solve = runpy.run_path(str(ROOT / "reference/mirrored_room.py"))["solve"]
    for (dy, dx), expected in zip(COMPASS.values(), TABLE[mirror].split(), strict=True):
        # The mirror stands in a clearing of eight spaces, which one beam from the candle enters.
        cells = [["+"] * 7 for _ in range(7)]
        for y, x in COMPASS.values():
            cells[3 + y][3 + x] = " "
        cells[3][3] = mirror
        cells[3 - 2 * dy][3 - 2 * dx] = "C"
        text = "".join("".join(row) + "\n" for row in cells)

        without = lit_neighbours(solve(text.replace(mirror, "+")))
        turned = lit_neighbours(solve(text))

        assert turned == without | ({expected} - {"stop"})
        assert expected not in without


def lit_neighbours(output):
    """The compass points of the lit spaces next to the middle of a room of 7 by 7."""
    rows = output.splitlines()
    return {name for name, (y, x) in COMPASS.items() if rows[3 + y][3 + x] == " "}
