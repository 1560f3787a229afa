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
    "dead cells left out": "x = 7, y = 3\nbo$2bo$3o!",
    "dead rows at the end": "x = 3, y = 5\nbo$2bo$3o2$!",
    "row end before the end": "x = 3, y = 3\nbo$2bo$3o$!",
    "no end, but full": "x = 3, y = 3\nbo$2bo$3o",
    "spaces": " O\n  O\nOOO",
    "spaces, BOM, CRLF": "\ufeff o \r\n  o\r\nooo\r\n",
    "spaces, indented": "!Glider\n\t X\n\t  X\n\tXXX",
    "no-break spaces": "\u00a0*\n\u00a0 *\n***",
    "spaces and hashes": " #\n  #\n###",
    "dots and hashes": ".#.\n..#\n###",
    "dots, indented but for the first row": ".O\n    ..O\n    OOO",
    "dots, spaced out": ". O .\n. . O\nO O O",
    "bits": "010\n001\n111",
    "bits, spaced out": "# Glider\n\n0 1 0\n0 0 1\n1 1 1",
    "bits, commas": "0,1,0\r\n0,0,1\r\n1,1,1\r\n",
}

GUN = """x = 36, y = 9, rule = B3/S23
24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4b
obo$10bo5bo7bo$11bo3bo$12b2o!"""

FAULTS = {
    " \n": "empty",
    "#N Nothing\n!here": "only comments",
    "<b>bold</b>": "“<b>bold</b>”, does not start a case",
    "#Life 1.06\n0 1": "use the RLE form",
    "x = 3, y = 3\n": "no cells",
    "#C\nx = three, y = 3\no!": "Line 2 should look like",
    "x = 2001, y = 3\no!": "Line 1 takes the pattern past the largest field",
    "x = 0, y = 0\n99999999999999999999o!": "Line 2 takes the pattern past",
    "2000bo!": "past the largest field",
    "2000b2000b!": "past the largest field",
    "1999$o$o!": "past the largest field",
    "x = 3, y = 3\nbo$2bo$30o!": "Line 2 takes row 3 past the header's 3 columns",
    "x = 3, y = 3\nbo$2bo$\n3o$o!": "Line 3 goes past the header's 3 rows",
    GUN.replace("$", "", 1): "row 1 past the header's 36 columns. A “$” may be lost",
    GUN.replace("$12b2o!", "12b2o!"): "says 9 rows, but the runs give 8. A “$” may be lost",
    GUN.rpartition("\n")[0]: "cut short",
    GUN.partition("2o4b")[0] + "2": "cut short",
    GUN.removesuffix("2o!"): "cut short",
    "x = 3, y = 4\nbo$2bo$3o!": "says 4 rows, but the runs give 3",
    "x = 3, y = 5\nobo$3o!": "If the rest are dead, end with “3$!”",
    "\n".join(GUN.split("\n")[::2]): "says 9 rows, but the runs give 4",
    GUN.rpartition("\n")[2]: "only the end of a pattern",
    "12b2o!": "only the end of a pattern",
    "$bo$3o!": "only the end of a pattern",
    "2o!": "put “x = 2, y = 1” on a line above it",
    "boo!": "may be a word",
    "oboo!": "may be a word",
    "xoxo": "looks like a word",
    "XO XO\nXO": "looks like a word",
    "so": "looks like a word",
    "bob": "no closing “!”",
    "bo$2bo$3!": "the count “3” has no cell",
    "bo$2bo$1 2o!": "the count “1” has no cell",
    "$5": "the count “5” has no cell",
    "bo$0bo!": "a count cannot be 0",
    "b": "no live cells",
    "x = 3, y = 3\n!": "no live cells",
    "...": "no live cells",
    "12 34": "“12 34”, is two numbers",
    "402 408": "A size goes in Width and Height",
    "402x408": "is two numbers",
    "1,0\n2,1\n0,2": "lists of coordinates are not read",
    "010\n021\n111": "Line 2, column 2: “2” is not a cell",
    "1\n010\n001\n111": "Line 2 has 3 cells, but the first row has 1",
    " O\n..O\nOOO": "Lines 1 and 2 are indented differently",
    "  .O.\n  . O\n  OOO": "Line 2, column 4: “ ” is not a cell",
    "\tO\n  O\nOOO": "Line 1, column 1: “U+0009”",
    "#N Glider\n.#.\n..#\n###": "both cells and comments",
    "1\n ooo\nooo\n ooo": "Line 2, column 1: “ ” is not a cell",
    "B36/S23": "only a rule",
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
    for text, doubt in {
        "bo$2b": "may be cut short",
        "x = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!": "“T20,20” is ignored",
        "bo$2bo$3o!": "no header",
    }.items():
        used_lab.paste(text)
        assert used_lab.text("message").startswith("Loaded")
        assert doubt in used_lab.text("message")


def test_gun_loads_whole_and_with_a_dead_last_row(used_lab):
    taller = GUN.replace("y = 9", "y = 10").replace("!", "$!")
    for text in [GUN, taller, GUN.replace("36", "40"), GUN.partition("\n")[2]]:
        used_lab.paste(text)
        assert used_lab.text("message").startswith("Loaded")
        assert used_lab.number("population") == 36


def test_field_grows_for_a_large_pattern(used_lab):
    used_lab.paste(case_of(blank(5, 5)))
    used_lab.load("30o!")
    assert live_cells(used_lab.rows()) == {(x, 2) for x in range(20, 50)}
    assert "The field grew from 5 by 5 to 70 by 5" in used_lab.text("message")
    for text in ["30o!", case_of(blank(80, 9))]:
        used_lab.paste(text)
        assert "grew" not in used_lab.text("message")


def test_a_box_takes_a_value_and_passes_on_a_pattern(used_lab):
    lab = used_lab
    for box, pattern, value in [
        ("width", "x = 3, y = 3\nbo$2bo$3o!", "10\n"),
        ("height", "bo$2bo$3o!", "11"),
        ("density", ".O\n..O\nOOO", ".5"),
        ("count", "010\n001\n111", "100"),
        ("notation", case_of(GLIDER), "B36/S23"),
    ]:
        lab.paste(case_of(blank(9, 9)))
        lab.paste(pattern, into=box)
        assert cropped(lab.rows()) == GLIDER, box
        lab.page.fill(f"#{box}", "")
        lab.paste(value, into=box)
        assert lab.value(box).strip() == value.strip()
    box = lab.box("#width")
    lab.drop(text="4o!", at=(box["x"] + 9, box["y"] + 9))
    lab.wait_for("message", "a pattern of 4 by 1")


def test_young_cells_choose_sidorov(used_lab):
    used_lab.choose("life")
    used_lab.load("1\n.....\n.s...\n.....\n")
    used_lab.run()
    assert used_lab.rows() == [".....", ".o...", "....."]


def test_faults_are_named_and_the_run_is_kept(used_lab):
    lab = used_lab
    lab.choose("life")
    lab.paste(case_of([row + "..." for row in [*GLIDER, "...", "..."]]))
    lab.press("s")
    before = lab.rows()
    for text, message in FAULTS.items():
        lab.paste(text)
        assert message in lab.text("message"), text
    assert (lab.rows(), lab.number("generation")) == (before, 1)
    assert lab.text("summary").startswith("Conway")


def test_dialog_keeps_faulty_text_for_mending(used_lab):
    used_lab.load("x = 3, y = 3\nbo$2bo$3?!")
    assert "“?” is not part" in used_lab.text("load-message")
    assert used_lab.page.is_visible("#pattern")
    assert used_lab.value("pattern").endswith("3?!")


def test_files(used_lab, tmp_path):
    lab = used_lab
    lab.paste(case_of(blank(9, 9)))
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
    used_lab.drop(files=[str(file)])
    used_lab.wait_for("message", "a pattern of 7 by 1")


def test_pasted_file(used_lab):
    # A page cannot put a file on the clipboard, so the event is made here.
    used_lab.page.focus("#viewport")
    used_lab.page.evaluate("""() => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File(["6o!"], "bar.rle"));
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }""")
    used_lab.wait_for("message", "a pattern of 6 by 1")


def test_dropped_text(used_lab):
    used_lab.drop(text="5o!")
    used_lab.wait_for("message", "a pattern of 5 by 1")
    used_lab.drop(text="<i>5o</i>")
    used_lab.wait_for("message", "“<i>5o</i>”, does not start")
    used_lab.click("#open-load")
    used_lab.drop(text="bo$2bo$3o!")
    used_lab.wait_for("message", "a pattern of 3 by 3")
    assert used_lab.page.is_hidden("#pattern")


def test_text_dragged_within_the_page_is_not_loaded(used_lab):
    rows = ["ooo", "...", "o.."]
    used_lab.paste(case_of(rows))
    used_lab.choose("text")
    used_lab.choose("move")
    used_lab.drag((-0.4, 0), (2.4, 0))
    assert used_lab.page.evaluate("String(getSelection())") == "ooo"
    used_lab.drag((1, 0), (1, 2), steps=3)
    assert used_lab.rows() == rows
