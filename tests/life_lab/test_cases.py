"""Cases go into the page, and come out of it."""

import os
import shutil
import subprocess
import sysconfig

import pytest

from golfkit.formats.settings import Settings

from .driver import CHALLENGES, GLIDER, ROOT, blank, case_of, reference_rows

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("challenge", CHALLENGES)
@pytest.mark.slow
def test_every_case_gives_its_output(used_lab, challenge):
    lab = used_lab
    cases = sorted((ROOT / "cases" / challenge).rglob("*.in"))
    assert cases
    lab.choose(challenge)
    for case in cases:
        lab.paste(case.read_text())
        lab.run()
        assert lab.rows() == case.with_suffix(".out").read_text().split(), case.name


@pytest.mark.parametrize("challenge", CHALLENGES)
@pytest.mark.slow
def test_reference_turns_a_saved_case_into_what_is_on_show(used_lab, challenge):
    lab = used_lab
    lab.paste(case_of(blank(21, 12)))
    lab.choose(challenge)
    lab.choose("lattice")
    lab.run(3)
    lab.choose("draw")
    lab.drag((0, 2), (20, 2))  # The edited field is the new start, young cells and all.
    lab.run(7)
    shown = lab.rows()

    lab.click("#open-save")
    lab.page.fill("#case-name", "cut-lattice_2")
    lab.page.uncheck("#case-inline", force=True)
    with lab.page.expect_download() as download:
        lab.click("#download")
    assert download.value.suggested_filename == "cut-lattice_2.in"
    assert reference_rows(challenge, download.value.path().read_text()) == shown
    assert (
        lab.text("case-command") == f"golf add {challenge} cut-lattice_2 --input cut-lattice_2.in"
    )


@pytest.mark.parametrize("inline", [False, True])
@pytest.mark.slow
def test_copied_command_adds_the_case(used_lab, tmp_path, inline):
    lab = used_lab
    for folder in ["reference", "cases/life"]:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    case = case_of([row + "..." for row in [*GLIDER, "...", "..."]], 4)
    lab.paste(case)
    lab.choose("life")
    lab.run()
    shown = lab.rows()
    lab.click("#open-save")
    lab.page.fill("#case-name", "from_the_lab")
    lab.page.set_checked("#case-inline", inline, force=True)
    if not inline:
        lab.click("#copy-input")
        lab.wait_for("save-feedback", "Copied the input")
        (tmp_path / "from_the_lab.in").write_text(lab.clipboard())
    lab.click("#copy-command")
    lab.wait_for("save-feedback", "Copied the command")

    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    command = ["sh", "-c", lab.clipboard()]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PATH": path}, check=True)
    assert (tmp_path / "cases/life/from_the_lab.in").read_text() == case
    assert (tmp_path / "cases/life/from_the_lab.out").read_text().split() == shown


@pytest.mark.parametrize(
    ("width", "height", "generations", "message"),
    [
        (60, 40, 20, "Within"),
        (25, 20, 100, "Within"),
        (61, 3, 1, "limits: 61 columns (at most 60)."),
        (3, 41, 1, "limits: 41 rows (at most 40)."),
        (3, 3, 101, "limits: 101 generations (at most 100)."),
        (60, 40, 21, "limits: 50,400 cells times generations (at most 50,000)."),
    ],
)
def test_saving_tells_the_entries_limits(used_lab, width, height, generations, message):
    used_lab.paste(case_of(blank(width, height)))
    used_lab.click("#open-save")
    used_lab.page.fill("#case-generations", str(generations))
    assert message in used_lab.text("save-message")


def test_saving_tells_what_golf_add_would_refuse(used_lab):
    used_lab.paste(case_of(blank(402, 408)))
    used_lab.click("#open-save")
    seconds = f"the reference has only {Settings().time_limit:g} seconds"
    for generations, start in {
        200: f"golf add may refuse this case: {seconds}. "
        "Cut the run to 60 generations, or the field to 223 by 223.\nPast the entries' limits",
        1000: f"golf add will refuse this case: {seconds}. "
        "Cut the run to 60 generations, or the field to 100 by 100.",
        61: "golf add may refuse",
        60: "Past the entries' limits",
    }.items():
        used_lab.page.fill("#case-generations", str(generations))
        assert used_lab.text("save-message").startswith(start)


def test_a_name_that_a_shell_or_golf_add_would_trip_on_gives_no_command(used_lab):
    lab = used_lab
    lab.click("#open-save")
    for name in ["", "two words", "a;b", "$HOME", "`a`", "it's", "--help", "../up", "é", "a" * 65]:
        lab.page.fill("#case-name", name)
        assert "A name is" in lab.text("save-message")
        assert lab.text("case-command") == ""
    for name, reason in {"glider-": "start or end with", "Con": "reserve the name"}.items():
        lab.page.fill("#case-name", name)
        assert reason in lab.text("save-message")
    assert lab.page.is_hidden("#download")
    lab.page.fill("#case-name", "mended")
    assert lab.page.is_visible("#download")
