"""What a failure shows."""

from hypothesis import given, settings
from hypothesis import strategies as st

from golfkit.display.diff import text_diff
from golfkit.display.values import value_diff
from golfkit.formats.compare import Comparison
from golfkit.report.failure import failure_lines


def report(repo, source, expected, stdin=""):
    verdict = repo.verdict(source, expected, stdin)
    assert not verdict.passed
    return "\n".join(failure_lines(repo.challenge(), "entry", verdict))


def test_a_byte_that_is_not_utf8_is_shown(repo):
    assert r"got '\xff'" in report(repo, r'import os;os.write(1,b"\xff")', "a")


def test_escape_codes_and_markup_stay_text(repo):
    repo.program(entry=r'print("\33[2J[bold]");exit("\33[31m")')
    shown = repo.golf("check").stdout
    assert r"\x1b[2J[bold]" in shown
    assert r"\x1b[31m" in shown
    assert "\33" not in shown


def test_white_space_is_visible(repo):
    text = report(repo, r'print(1,2,sep="\r")', "1 2")
    assert r"1·2" in text
    assert r"1\r2" in text
    assert "line 1, column 2" in text


def test_a_stray_space_in_the_input_is_visible(repo):
    assert "a b·" in report(repo, "0", "1", stdin="a b \n")


def test_long_output_is_cut_around_the_difference(repo):
    lines = ["a" * 5000] * 1000
    source = "for i in range(1000):print('a'*3000+'ab'[i==700]+'a'*1999)"
    text = report(repo, source, "\n".join(lines), "x\n" * 1000)
    assert "line 701, column 3001" in text
    marked, caret = next(
        pair
        for pair in zip(text.split("\n"), text.split("\n")[1:], strict=False)
        if "+ 701" in pair[0]
    )
    assert marked[caret.index("^")] == "b"
    assert len(text) < 4000


texts = st.text(" \t\r\n\33a·\x9b\u202e", max_size=12)


@settings(derandomize=True, database=None, deadline=None)
@given(texts, texts, st.booleans())
def test_any_difference_has_a_printable_diff(expected, actual, exact):
    lines = text_diff(expected, actual, exact=exact)
    assert bool(lines) != Comparison("exact" if exact else "trimmed").same_text(expected, actual)
    assert all(line.isprintable() for line in lines)


values = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=6,
)
grids = st.lists(st.lists(st.integers(0, 1), max_size=3), max_size=3)


@settings(derandomize=True, database=None, deadline=None)
@given(values | grids, values | grids)
def test_any_values_have_a_printable_diff(expected, actual):
    lines = value_diff(expected, actual)
    assert lines[0].startswith("first difference") == (expected != actual)
    assert all(line.isprintable() for line in lines)


def test_grids_are_shown_with_the_differing_cells_marked():
    heading, _, top, bottom = value_diff([[1, 2], [3, 4]], [[True, 2], [3, 9]])
    assert "result[1][1]: expected 4, got 9" in heading
    assert top.split() == ["1", "2", "│", "1", "2"]
    assert bottom.split() == ["3", "[4]", "│", "3", "[9]"]
