"""N queens: the reference against the known counts and the rules of chess, and its refusal."""

from collections import Counter
from itertools import combinations

from support import refusal, run_reference


def test_each_board_has_its_known_number_of_peaceful_solutions():
    lines = run_reference("n_queens").stdout.splitlines()
    assert len(set(lines)) == len(lines)
    assert Counter(map(len, lines)) == {4: 2, 5: 10, 6: 4, 7: 40, 8: 92}
    for line in lines:
        assert sorted(line) == list("12345678"[: len(line)])
        for (left, a), (right, b) in combinations(enumerate(map(int, line)), 2):
            assert abs(a - b) != right - left


def test_an_argument_is_refused_in_one_line():
    assert "no arguments" in refusal("n_queens", ["8"])
