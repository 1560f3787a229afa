"""Flood fill's reference: a fill worked out beforehand, and what it refuses."""

import re
import runpy
from pathlib import Path

import pytest

p = runpy.run_path(str(Path(__file__).parents[2] / "reference/flood_fill.py"))["p"]

REFUSALS = {
    "no rows": (([], 0, 0, 1), "the grid must be a list of 1 to 30 rows"),
    "too many rows": (([[0]] * 31, 0, 0, 1), "the grid must be a list of 1 to 30 rows"),
    "empty row": (([[]], 0, 0, 1), "row 0 must be a list of 1 to 30 cells"),
    "long row": (([[0] * 31], 0, 0, 1), "row 0 must be a list of 1 to 30 cells"),
    "row of text": (([[0], "0"], 0, 0, 1), "row 1 must be a list"),
    "ragged": (([[0], [0, 0]], 0, 0, 1), "row 1 is not as long as row 0"),
    "cell too large": (([[0, 10]], 0, 0, 1), "cell (0, 1) must be an integer from 0 to 9"),
    "cell is a float": (([[1.0]], 0, 0, 1), "cell (0, 0) must be an integer"),
    "row above": (([[0]], -1, 0, 1), "the row must be an integer from 0 to 0"),
    "row below": (([[0, 0]], 1, 0, 1), "the row must be an integer from 0 to 0"),
    "column beyond": (([[0], [0]], 0, 1, 1), "the column must be an integer from 0 to 0"),
    "colour too large": (([[0]], 0, 0, 10), "the colour must be an integer from 0 to 9"),
    "colour is a bool": (([[0]], 0, 0, True), "the colour must be an integer"),
}


def test_a_fill_turns_corners_but_neither_cuts_them_nor_wraps():
    grid = [[1, 0, 1, 0, 1], [1, 1, 1, 0, 0], [0, 0, 0, 1, 0], [1, 0, 0, 0, 0]]
    filled = [[7, 0, 7, 0, 1], [7, 7, 7, 0, 0], [0, 0, 0, 1, 0], [1, 0, 0, 0, 0]]
    assert p(grid, 0, 2, 7) == filled


@pytest.mark.parametrize("name", REFUSALS)
def test_bad_arguments_are_refused(name):
    arguments, cause = REFUSALS[name]
    with pytest.raises(ValueError, match=re.escape(cause)):
        p(*arguments)
