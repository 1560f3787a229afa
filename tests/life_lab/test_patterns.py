"""Patterns, in the forms that collections give them, and text that is no pattern."""

import pytest

from .driver import GLIDER, blank, case_of, cropped, live_cells

pytestmark = pytest.mark.browser

GLIDERS = {
    "comments, BOM, CRLF": "\ufeff#N Glider\r\n#C x = 9!\r\nx = 3, y = 3\r\nbob$2bo$3o!\r\n",
    "wrapped, words after the end": "x=3,y=3,rule=b3/s23\nbo$2\nbo$\n\n3o\n!\nSee 99 more.",
    "indented, CR": "  x = 3, y = 3, rule = Life\r  b o $ 2b o $ 3o !",
    "no header": "bo$2bo$3o!",
    "header too small": "#CXRLE Pos=-1,-1\nx = 0, y = 0\nbo$2bo$3o!",
    "History states": "x = 4, y = 3, rule = LifeHistory\n.A2B$2DC$2AEF!",
    "cells, short rows": "\ufeff!Name: Glider\r\n!\r\n.O\r\n..O  \r\nOOO\r\n\r\n",
    "cells, stars": ".*.\n..*\n***",
}

FAULTS = {
    " \n": "empty",
    "#N Nothing\n!here": "only comments",
    "<b>bold</b>": "“<b>bold</b>”, does not start a case",
    "#Life 1.06\n0 1": "use the RLE form",
    "x = 3, y = 3\n": "no cells",
    "#C\nx = three, y = 3\no!": "Line 2 should look like",
    "x = 2001, y = 3\no!": "Line 1 takes the pattern past the largest field",
    "x = 3, y = 3\n99999999999999999999o!": "Line 2 takes the pattern past",
    "x = 3, y = 3\n2000bo!": "past the largest field",
    "x = 3, y = 3\n2000b2000b!": "past the largest field",
    "x = 3, y = 3\n1999$o$o!": "past the largest field",
    "x = 3, y = 3\nbo$\n2B!": "Line 3: “B” is not part",
    "x = 1, y = 1, rule = B2-a/S12\no!": "cannot run the rule “B2-a/S12”",
    "x = 1, y = 1, rule = 345/2/4\no!": "cannot run the rule",
    "!c\n.O\n.\u200bO": "Line 3, column 2: “U+200B”",
    "O" * 2001: "past the largest field",
    "O\n" * 2001: "Line 2001 takes",
    "1\n...\n....\n...": "Line 3 has 4 cells, but the first row has 3",
    "1\n...\n\n...": "Line 3 has 0 cells",
    "1\n...\n.x.\n...": "Line 3, column 2: “x”",
    "B3/S23\n1\n...\n.s.\n...": "Line 4, column 2: “s”",
    "B9/S\n1\n...\n...\n...": "cannot run the rule",
    "-1\n...\n...\n...": "generations must be a whole number",
    "5": "no rows",
    "1\n...\n...": "height must be a whole number from 3 to 2,000",
}


@pytest.mark.parametrize("form", GLIDERS)
def test_glider(used_lab, form):
    used_lab.paste(case_of(blank(9, 9)))
    used_lab.paste(GLIDERS[form])
    assert cropped(used_lab.rows()) == GLIDER
    assert used_lab.text("summary").endswith("9 \N{MULTIPLICATION SIGN} 9")


def test_dead_rows_and_a_count_split_by_wrapping(used_lab):
    used_lab.paste(case_of(blank(20, 9)))
    for text in ["x = 12, y = 4\n1\n2o3$o!", "!Gap\nOOOOOOOOOOOO\n\n\nO"]:
        used_lab.paste(text)
        assert cropped(used_lab.rows()) == ["o" * 12, *blank(12, 2), "o" + "." * 11]


def test_rule_in_any_notation(used_lab):
    for header, title in {
        "x = 1, y = 1, rule = 23/36": "B36/S23",
        "x = 1, y = 1, rule = 23/3": "Conway",
        "x = 1, y = 1, rule = S43678/B8763": "Day & Night",
        "x = 1, y = 1, rule = b2s": "B2/S",
        "#r 1/12\nx = 1, y = 1": "B12/S1",
    }.items():
        used_lab.paste(f"{header}\no!")
        assert used_lab.text("summary").startswith(f"{title} ·")


def test_doubts_are_told(used_lab):
    used_lab.paste("x = 3, y = 3, rule = B3/S23:T20,20\nbo$2b")
    assert "may be cut short" in used_lab.text("message")
    assert "“T20,20” is ignored" in used_lab.text("message")


def test_field_grows_for_a_large_pattern(used_lab):
    used_lab.paste(case_of(blank(5, 5)))
    used_lab.load("30o!")
    assert live_cells(used_lab.rows()) == {(x, 2) for x in range(20, 50)}


def test_young_cells_choose_sidorov(lab):
    lab.load("1\n.....\n.s...\n.....\n")
    lab.run()
    assert lab.rows() == [".....", ".o...", "....."]


def test_faults_are_named_and_the_run_is_kept(lab):
    lab.paste(case_of([row + "..." for row in [*GLIDER, "...", "..."]]))
    lab.press("s")
    before = lab.rows()
    for text, message in FAULTS.items():
        lab.paste(text)
        assert message in lab.text("message")
    assert (lab.rows(), lab.number("generation")) == (before, 1)
    assert lab.text("summary").startswith("Conway")


def test_dialog_keeps_faulty_text_for_mending(used_lab):
    used_lab.load("x = 3, y = 3\nbo$2bo$3?!")
    assert "“?” is not part" in used_lab.text("load-message")
    assert used_lab.page.is_visible("#pattern")
    assert used_lab.value("pattern").endswith("3?!")


def test_files(lab, tmp_path):
    lab.click("#open-load")
    for number, (content, line, message) in enumerate(
        [
            ("bo$2bo$3o!".encode("utf-16-le"), "load-message", "not UTF-8"),
            (b"." * 10_000_001, "load-message", "over 10 MB"),
            (b"\xef\xbb\xbf#O Ren\xe9\r\nx = 3, y = 3\r\nbo$2bo$3o!", "message", "3 by 3"),
        ]
    ):
        file = tmp_path / f"{number}.rle"
        file.write_bytes(content)
        with lab.page.expect_file_chooser() as chooser:
            lab.click("#choose-file")
        chooser.value.set_files(file)
        lab.wait_for(line, message)
    assert cropped(lab.rows()) == GLIDER


def test_dropped_file(used_lab, tmp_path):
    file = tmp_path / "bar.cells"
    file.write_text("!Name: Bar\nOOOOOOO\n")
    session = used_lab.page.context.new_cdp_session(used_lab.page)
    drag = {
        "x": 400,
        "y": 400,
        "data": {"items": [], "files": [str(file)], "dragOperationsMask": 1},
    }
    for kind in ["dragEnter", "dragOver", "drop"]:
        session.send("Input.dispatchDragEvent", {"type": kind, **drag})
    used_lab.wait_for("message", "a pattern of 7 by 1")
