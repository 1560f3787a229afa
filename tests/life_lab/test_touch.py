"""On a phone, only a finger that is meant to draw does so."""

import pytest

from .driver import GLIDER, blank, case_of, live_cells

pytestmark = pytest.mark.browser

START = [row + "." * 6 for row in GLIDER] + blank(9, 6)


def stopped_run(phone):
    """The field at generation 1, with Draw chosen."""
    phone.load(case_of(START))
    phone.press("s", "d")
    rows = phone.rows()
    phone.page.evaluate("scrollTo(0, 0)")
    return rows


def test_a_swipe_scrolls_the_page_as_it_opens(phone):
    phone.open()
    population = phone.number("population")
    phone.touch([(90, 140)], [(90, 100)], [(90, 60)])
    assert phone.number("population") == population
    phone.page.wait_for_function("scrollY > 0")


def test_two_fingers_scroll_and_zoom_but_draw_nothing(phone):
    before = stopped_run(phone)
    phone.touch([(2, 8)], [(2, 6)], [(2, 6), (6, 6)])  # The first had begun a stroke.
    phone.touch([(2, 8)], [(2, 8), (6, 8)], [(2, 6), (6, 6)], [(2, 5), (6, 5)])
    phone.page.wait_for_function("scrollY > 0")
    phone.touch([(3, 7)], [(3, 7), (5, 7)], [(2, 7), (6, 7)], [(0, 7), (8, 7)])
    phone.page.wait_for_function("visualViewport.scale > 1")
    assert (phone.rows(), phone.number("generation")) == (before, 1)


def test_two_fingers_leave_a_run_going(phone):
    stopped_run(phone)
    phone.press("Space")
    phone.touch([(2, 8)], [(2, 6)], [(2, 6), (6, 6)])
    assert phone.text("run-label") == "Stop"
    phone.press("r")
    assert phone.rows() == START


def test_finger_draws_and_erases(phone):
    phone.load(case_of(blank(5, 5)))
    phone.choose("draw")
    phone.touch([(1, 4)], [(1, 0)])
    phone.choose("erase")
    phone.touch([(1, 2)])
    assert live_cells(phone.rows()) == {(1, 0), (1, 1), (1, 3), (1, 4)}
