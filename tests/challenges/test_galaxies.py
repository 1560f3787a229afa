"""Galaxies: the reference against sums found in other ways, and its refusals."""

from itertools import combinations
from math import comb

import pytest

from support import refusal, run_reference

ROW = "." * 140 + "\n"
REFUSALS = {
    "nothing": ("", "expected 140 lines"),
    "a line too many": (ROW * 141, "got 141"),
    "short line": (ROW * 139 + ROW[1:], "line 140: expected 140 characters, got 139"),
    "foreign character": (ROW + "*" + ROW[1:] + ROW * 138, "line 2: foreign character '*'"),
}


def run(text):
    return run_reference("galaxies", stdin=text)


def test_the_sums_are_those_of_measuring_each_pair():
    galaxies = {(n * n % 140, n * n * n % 139) for n in range(30)}
    xs, ys = map(set, zip(*galaxies, strict=True))
    steps = []  # for each step of each pair's path, whether it leaves a line with a galaxy
    for (x, y), (u, v) in combinations(galaxies, 2):
        steps += [line in xs for line in range(min(x, u), max(x, u))]
        steps += [line in ys for line in range(min(y, v), max(y, v))]
    sums = [steps.count(True) + steps.count(False) * width for width in (2, 1_000_000)]
    rows = ("".join(".#"[(x, y) in galaxies] for x in range(140)) + "\n" for y in range(140))
    assert run("".join(rows)).stdout.split() == [str(total) for total in sums]


def test_a_full_sky_follows_the_closed_form():
    # The distances between n points in a row sum to n + 1 choose 3.
    total = 2 * 140**2 * comb(141, 3)
    assert run(ROW.replace(".", "#") * 140).stdout.split() == [str(total)] * 2


@pytest.mark.parametrize("name", REFUSALS)
def test_a_bad_picture_is_refused_in_one_line(name):
    text, cause = REFUSALS[name]
    assert cause in refusal("galaxies", stdin=text)
