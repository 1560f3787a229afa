"""A counted run ends where it was asked to, and Undo brings a run back."""

import pytest

from .driver import GLIDER, blank, case_of

pytestmark = pytest.mark.browser

START = [row + "." * 6 for row in GLIDER] + blank(9, 6)


def start_slow_run(lab):
    """Ask for 200 generations, at a speed that leaves the run unfinished."""
    lab.paste(case_of(START, 200))
    lab.set_speed("2 a second")
    lab.click("#run-count")


def test_a_double_click_or_a_held_key_runs_the_count_once(used_lab):
    used_lab.paste(case_of(START, 1))  # Over before the second press.
    used_lab.page.dblclick("#run-count", force=True)
    assert used_lab.number("generation") == 1
    for generation, control, key in [(2, "#viewport", "n"), (3, "#count", "Enter")]:
        used_lab.page.focus(control)
        used_lab.page.keyboard.down(key)
        used_lab.press(key)
        assert used_lab.number("generation") == generation


@pytest.mark.parametrize("resume", ["#run", "#run-count"])
def test_an_interrupted_count_keeps_its_end(used_lab, resume):
    start_slow_run(used_lab)
    used_lab.press("n", "Space", "s")
    assert (used_lab.text("run-label"), used_lab.text("target")) == ("Run", "of 200")
    used_lab.set_speed("Flat out")
    used_lab.click(resume)
    used_lab.wait_for("run-label", "Run")
    assert (used_lab.number("generation"), used_lab.text("target")) == (200, "")


def test_another_count_or_a_reset_drops_the_end(used_lab):
    start_slow_run(used_lab)
    used_lab.press("Escape", "r")
    assert used_lab.text("target") == ""
    used_lab.press("u")
    assert used_lab.text("target") == "of 200"
    stopped_at = used_lab.number("generation")
    used_lab.run(5)
    assert used_lab.number("generation") == stopped_at + 5


def test_undo_brings_back_the_field_and_generation(used_lab):
    lab = used_lab

    def shown():
        return lab.rows(), [lab.text(name) for name in ["generation", "population", "computing"]]

    lab.paste(case_of(START, 24))
    lab.choose("life")
    lab.choose("draw")
    lab.run()
    before = shown()
    for mishap in [
        lambda: lab.drag((0, 4), (8, 4)),
        lambda: lab.paste("3o!"),
        lambda: lab.choose("life_sidorov"),
        lambda: lab.enter("width", 4),
        lambda: lab.click("#reset"),
    ]:
        mishap()
        assert lab.number("generation") == 0
        lab.click("#undo")
        assert shown() == before
    lab.click("#reset")
    assert lab.rows() == START
