"""Word search: the reference on grids whose counts can be reasoned out, and its refusals."""

import pytest

from support import refusal, run_reference

ROW = "XMAS" * 35 + "\n"
# With every row alike, a word in a row also runs along both diagonals, from 137 of the rows.
# Each MAS in a row is the middle of a cross, except in the top and bottom rows.
KNOWN = {
    "forwards": (ROW * 140, 35 * (140 + 2 * 137), 35 * 138),
    "upwards": ("".join(letter * 140 + "\n" for letter in "SAMX" * 35), 14_490, 4_830),
    "the word but for its X": (("MAS" * 46 + "MA\n") * 140, 0, 46 * 138),
}
REFUSALS = {
    "nothing": ("", "expected 140 lines"),
    "a line too few": (ROW * 139, "got 139"),
    "long line": (ROW * 139 + "X" + ROW, "line 140: expected 140 letters, got 141"),
    "small letter": (ROW + "x" + ROW[1:] + ROW * 138, "line 2: foreign character 'x'"),
}


def run(text):
    return run_reference("word_search", stdin=text)


@pytest.mark.parametrize("name", KNOWN)
def test_stripes_have_the_counts_reasoned_out(name):
    text, words, crosses = KNOWN[name]
    assert run(text).stdout.split() == [str(words), str(crosses)]


@pytest.mark.parametrize("name", REFUSALS)
def test_a_bad_grid_is_refused_in_one_line(name):
    text, cause = REFUSALS[name]
    assert cause in refusal("word_search", stdin=text)
