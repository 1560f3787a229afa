"""Garden fences: prices that can be counted on paper, and what the reference refuses."""

import runpy

import pytest

from support import ROOT, refusal

prices = runpy.run_path(str(ROOT / "reference/garden_fences.py"))["prices"]

# For each: the rows, and the area, length and sides of every region.
GARDENS = {
    "holes that touch": ("OOOO OXOO OOXO OOOO", [(14, 24, 12), (1, 4, 4), (1, 4, 4)]),
    "corners do not join": ("AB BA", [(1, 4, 4)] * 4),
    "edges do not wrap": ("ABA ABA", [(2, 6, 4)] * 3),
    "sides in one line": ("UXU UUU", [(5, 12, 8), (1, 4, 4)]),
    "new neighbour, same side": ("AAA BCC", [(3, 8, 4), (1, 4, 4), (2, 6, 4)]),
}
ROW = "A" * 140 + "\n"
REFUSALS = {
    "a row too few": (ROW * 139, "expected 140 lines"),
    "a row too many": (ROW * 141, "expected 140 lines"),
    "short row": (ROW[1:] + ROW * 139, "line 1 "),
    "long row": (ROW * 139 + "A" + ROW, "line 140 "),
    "small letters": (ROW + ROW.lower() * 139, "line 2 "),
}


@pytest.mark.parametrize("name", GARDENS)
def test_small_gardens(name):
    rows, regions = GARDENS[name]
    garden = {
        complex(x, y): plant for y, row in enumerate(rows.split()) for x, plant in enumerate(row)
    }
    assert prices(garden) == (
        sum(area * length for area, length, _ in regions),
        sum(area * sides for area, _, sides in regions),
    )


@pytest.mark.parametrize("name", REFUSALS)
def test_bad_input_is_refused_in_one_line(name):
    text, cause = REFUSALS[name]
    assert cause in refusal("garden_fences", stdin=text)
