"""The Mandelbrot set: the reference against what is proved of the set, and its refusal."""

import cmath

import pytest

from support import refusal, run_reference


@pytest.fixture(scope="module")
def picture():
    return run_reference("mandelbrot").stdout.splitlines()


def test_the_picture_is_81_by_41_and_its_own_mirror_image(picture):
    assert [len(row) for row in picture] == [81] * 41
    assert picture == picture[::-1]


def test_the_real_axis_is_inside_from_minus_two_to_a_quarter(picture):
    assert picture[20] == "█" * 73 + "▒" * 8


def test_the_top_row_meets_the_set_at_i(picture):
    assert picture[0] == "▒" * 64 + "█" + "▒" * 16


def test_the_cardioid_and_the_disc_beside_it_are_inside(picture):
    points = {
        complex(x / 32 - 2, 1 - y / 20): mark
        for y, row in enumerate(picture)
        for x, mark in enumerate(row)
    }
    bulbs = [c for c in points if abs(1 - cmath.sqrt(1 - 4 * c)) < 1 or abs(c + 1) < 1 / 4]
    assert {points[c] for c in bulbs} == {"█"}


def test_an_argument_is_refused_in_one_line():
    assert "no arguments" in refusal("mandelbrot", ["8"])
