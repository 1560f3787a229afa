"""Sizes, starts, the pen, running, and the keys."""

import pytest

from .driver import GLIDER, blank, case_of, cropped, live_cells

pytestmark = pytest.mark.browser


def test_sizes(lab):
    before = lab.rows()
    assert (len(before[0]), len(before)) == (180, 150)
    for text in ["2", "2001", "", "12.5", "-4", "1e3", "wide"]:
        lab.enter("width", text)
        assert lab.text("message").startswith("Width must be a whole number from 3 to 2,000")
    assert lab.page.get_attribute("#width", "aria-invalid") == "true"
    assert lab.rows() == before

    lab.enter("width", 3)
    lab.enter("height", 2001)
    assert lab.text("message").startswith("Height must be")
    lab.enter("height", "2,000")
    assert (len(lab.rows()[0]), len(lab.rows()), lab.text("message")) == (3, 2000, "")


def test_cropping_is_told_and_can_be_undone(used_lab):
    rows = ["o...o", "..o..", "....."]
    used_lab.paste(case_of(rows))
    used_lab.enter("width", 3)
    assert used_lab.rows() == ["...", ".o.", "..."]
    assert "cuts off 2 live cells" in used_lab.text("message")
    used_lab.click("#undo")
    assert used_lab.rows() == rows


def test_random_density(lab):
    def density():  # The margin below is over six standard deviations.
        return pytest.approx(lab.number("population") / (180 * 150), abs=0.02)

    assert density() == 1 / 6
    lab.choose("day_and_night")
    assert density() == 1 / 2
    for text, expected in {"0.3": 0.3, "90%": 0.9, "1": 1, "0": 0}.items():
        lab.enter("density", text)
        assert density() == expected
    for text in ["2", "1/0", "0/0", "-1", "some"]:
        lab.enter("density", text)
        assert lab.text("message").startswith("Density must be")
    assert lab.number("population") == 0


def test_density_waits_for_random_and_outlasts_other_changes(used_lab):
    lab = used_lab
    lab.paste(case_of(GLIDER))
    lab.enter("density", "100%")
    assert lab.rows() == GLIDER
    assert "Press Random" in lab.text("message")

    for choice in ["life", "day_and_night", "life"]:
        lab.choose(choice)
    lab.paste("x = 1, y = 1, rule = B3678/S34678\no!")
    lab.click("#undo")
    lab.choose("random")
    assert (lab.value("density"), lab.number("population")) == ("100%", 9)

    lab.click("#step")
    lab.enter("density", "")
    assert (lab.value("density"), lab.number("generation")) == ("1/6", 1)


def test_pentomino_has_period_16_under_day_and_night(used_lab):
    used_lab.paste(case_of(blank(20, 20)))
    used_lab.choose("day_and_night")
    used_lab.choose("pentomino")
    start = used_lab.rows()
    assert cropped(start) == [".oo", "oo.", ".o."]
    used_lab.run(8)
    assert used_lab.rows() != start
    used_lab.run(8)
    assert used_lab.rows() == start


@pytest.mark.parametrize(
    ("rule", "extra"), [("life", 1), ("life_sidorov", 1), ("day_and_night", 2)]
)
def test_lattice_collapses(used_lab, rule, extra):
    blocks = live_cells(["oo." * 10, "oo." * 10, "..." * 10] * 10)
    used_lab.paste(case_of(blank(30, 30)))
    used_lab.choose(rule)
    used_lab.choose("lattice")
    start = live_cells(used_lab.rows())
    assert start > blocks
    assert len(start - blocks) == extra
    used_lab.run(60)
    assert len(blocks - live_cells(used_lab.rows())) > 100


def test_typed_rule(used_lab):
    lab = used_lab
    lab.paste(case_of([".....", ".oo..", ".....", "....."]))
    lab.choose("life")
    lab.enter("notation", "B9/S23")
    assert "cannot run the rule" in lab.text("message")
    assert lab.page.is_checked("[value=life]")
    lab.enter("notation", "b2/s")
    lab.click("#step")
    assert lab.rows() == [".oo..", ".....", ".oo..", "....."]


def test_leaving_sidorov_makes_the_young_old(used_lab):
    used_lab.paste(case_of(["s..", ".o.", "..."]))
    used_lab.choose("life")
    assert used_lab.rows() == ["o..", ".o.", "..."]


@pytest.mark.parametrize("view", ["squares", "text"])
def test_mouse_draws_and_erases(used_lab, view):
    lab = used_lab
    lab.paste(case_of(blank(6, 4)))
    lab.choose("life_sidorov")
    lab.choose(view)
    lab.choose("draw")
    lab.drag((0, 0), (8, 0))  # Off the edge, which must not spill into the next row.
    lab.drag((1, 0), (1, 0), button="right")
    lab.choose("young")
    lab.drag((0, 1), (2, 3))
    lab.choose("erase")
    lab.drag((3, 0), (4, 0))
    assert lab.rows() == ["o.o..o", "s.....", ".s....", "..s..."]
    assert lab.number("population") == 6
    lab.press("Control+z")
    assert lab.rows()[0] == "o.oooo"


def test_keyboard_draws(used_lab):
    lab = used_lab
    lab.choose("draw")
    lab.paste(case_of(blank(5, 5)))
    lab.press("Enter", "Enter", "Shift+ArrowLeft", "ArrowUp", "Enter")
    assert lab.text("cursor-status") == "Column 1, row 2: alive"
    assert live_cells(lab.rows()) == {(2, 2), (0, 1)}


def test_keys_step_run_stop_and_reset(used_lab):
    lab = used_lab
    start = [row + "..." for row in [*GLIDER, "...", "..."]]
    lab.choose("life")
    lab.set_speed("60 a second")
    lab.paste(case_of(start, 3))
    lab.press("s", "n")
    lab.wait_for("run-label", "Run")
    assert lab.number("generation") == 4
    assert live_cells(lab.rows()) == {(x + 1, y + 1) for x, y in live_cells(start)}

    for stop in ["Space", "Escape"]:
        lab.click("#reset")  # Space must not press this button again.
        lab.press("Space")
        lab.page.wait_for_function("generation.textContent > 1")
        lab.press(stop)
        stopped_at = lab.number("generation")
        lab.page.wait_for_timeout(100)
        assert lab.number("generation") == stopped_at
    lab.press("r")
    assert (lab.rows(), lab.number("generation")) == (start, 0)


def test_keys_give_way_to_typing_and_tabbing(lab):
    lab.page.focus("#notation")
    lab.press("s")
    assert lab.number("generation") == 0
    lab.click("#reset")
    lab.press("Shift+Tab", "Space")
    assert (lab.number("generation"), lab.text("run-label")) == (1, "Run")

    lab.press("?")
    lab.click("#keys-enabled")
    lab.press("Escape", "s")
    assert lab.number("generation") == 1
    lab.click("#open-keys")
    lab.click("#keys-enabled")
    lab.press("Escape", "s")
    assert lab.number("generation") == 2


def test_times_add_up_apart_and_start_again(used_lab):
    lab = used_lab
    lab.choose("squares")
    lab.paste(case_of(["oo." * 60, "..." * 60, ".oo" * 60] * 50))
    lab.run(100)
    for name in ["computing", "drawing"]:
        total, unit = lab.text(name).split()
        each = float(lab.text(f"{name}-each").split()[0])
        assert each > 0
        assert float(total) * {"ms": 1, "s": 1000}[unit] == pytest.approx(100 * each, 0.01, 0.6)
    lab.click("#reset")
    assert lab.text("computing") == lab.text("drawing") == "0.0 ms"


def test_keys_change_the_view_and_move_pans_it(lab):
    population = lab.number("population")
    size = int(lab.value("cell-size"))
    lab.press("v", "g", "+", "+", "+", "+", "-", "m")
    assert lab.page.is_checked("[value=circles]")
    assert not lab.page.is_checked("#grid")
    assert lab.text("cell-size-value") == f"{size + 3} px"
    lab.press("v", "g")
    assert lab.text("cell-size-value") == "10 px"
    lab.press("v")
    assert lab.text("cell-size-value") == f"{size + 3} px"
    target = lab.point_at(95, 80)
    lab.drag((90, 75), (95, 80))
    assert lab.point_at(90, 75) == target
    assert lab.number("population") == population
