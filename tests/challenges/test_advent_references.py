"""Seven Advent references: on small examples worked out by hand, and on input that they refuse."""

import re

import pytest

from support import refusal, run_reference


def card(number, matches):
    winning, held = range(1, 11), range(11 - matches, 36 - matches)
    sides = ("".join(f"{each:3}" for each in side) for side in (winning, held))
    return "Card {:3}:{} |{}".format(number, *sides)


CARDS = [card(1, 2), card(2, 1), *(card(number, 0) for number in range(3, 181))]
MEMORY = ["mul(2,4)who(1,2)don't()", "mul(5,5)mul[3,7]do()mul(1, 9)mul(8,5)", *"!!!!"]
GAMES = [f"Game {number}: 3 blue, 4 red; 1 red, 2 green" for number in range(1, 100)]
GAMES += ["Game 100: 13 red, 1 green, 1 blue"]
REPORTS = ["7 6 4 2 1", "1 3 2 4 5", "9 1 2 3 4", *["1 2 7 8 9"] * 997]
DESIGNS = ["r, b, rb", "", "rb" * 20, *["w" * 40] * 399]
# `rn=1` hashes to 30, `cm=2` to 47 and `cm-` to 253. Both labels go in the first box.
STEPS = ["cm=2,rn=1," + "cm-," * 3997 + "cm=2"]
# For each: its lines, its answers, and a change that spoils the first line.
EXAMPLES = {
    "scratchcards": (CARDS, (3, 184), ("  2", "  1")),
    "corrupt_memory": (MEMORY, (73, 48), ("who", "undo")),
    "cube_game": (GAMES, (4950, 99 * 24 + 13), ("3 blue", "21 blue")),
    "safe_reports": (REPORTS, (1, 3), ("7 6", "7")),
    "towel_patterns": (DESIGNS, (1, 2**20), ("r, b", "r, r")),
    "trebuchet": (["xtwone3eightwo"] * 1000, (33000, 22000), ("3", "")),
    "lens_library": (STEPS, (30 + 2 * 47 + 3997 * 253, 1 + 2 * 2), ("rn=1", "rn=0")),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_gets_its_answers_and_a_spoilt_one_is_refused(name):
    lines, answers, spoiling = EXAMPLES[name]
    text = "\n".join(lines)
    assert (*map(int, run_reference(name, stdin=text).stdout.split()),) == answers
    assert re.search("(line 1|step 2): ", refusal(name, stdin=text.replace(*spoiling, 1)))
    assert "expected" in refusal(name, stdin="")
