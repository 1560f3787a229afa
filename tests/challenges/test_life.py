"""The four Life references: what they refuse, and known facts about their rules."""

import runpy
from functools import cache
from random import Random

import pytest

from support import ROOT, refusal

NAMES = ["life", "day_and_night", "life_table", "life_sidorov"]

NEGATIVE = str.maketrans(".o", "o.")
R_PENTOMINO = ".oo oo. .o."
STILL_LIFES = {
    "block": "oo oo",
    "beehive": ".oo. o..o .oo.",
    "loaf": ".oo. o..o .o.o ..o.",
    "boat": "oo. o.o .o.",
    "ship": "oo. o.o .oo",
    "tub": ".o. o.o .o.",
    "pond": ".oo. o..o o..o .oo.",
}


@cache
def solver(name):
    return runpy.run_path(str(ROOT / f"reference/{name}.py"))["solve"]


def evolve(name, field, generations, rule=None):
    header = f"{rule}\n" if rule else ""
    return solver(name)(f"{header}{generations}\n{field}\n")


def field_with(pattern):
    """A field of 12 by 12 with the pattern's rows, given between spaces, near its middle."""
    rows = [""] * 4 + ["...." + row for row in pattern.split()] + [""] * 8
    return "\n".join(row.ljust(12, ".") for row in rows[:12])


def soup(seed):
    random = Random(seed)
    width, height = random.randint(8, 16), random.randint(8, 16)
    return "\n".join("".join(random.choices(".o", k=width)) for _ in range(height))


BAD_RUNS = {
    "nothing": ("", "expected a number of generations"),
    "no generations": ("...\n...\n...\n", "expected a number of generations, not '...'"),
    "negative generations": ("-1\n...\n...\n...\n", "expected a number of generations"),
    "ragged": ("1\n...\n....\n...\n", "ragged row of 4 cells, not 3"),
    "foreign character": ("1\n...\n.O.\n...\n", "foreign character 'O'"),
    "no rows": ("1\n", "at least 3 rows"),
    "two rows": ("1\n...\n...\n", "at least 3 rows"),
    "two columns": ("1\n..\n..\n..\n", "3 columns"),
}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(("text", "fault"), BAD_RUNS.values(), ids=BAD_RUNS)
def test_bad_input_is_refused_in_one_line(name, text, fault):
    header = "B3/S23\n" if name == "life_table" else ""
    assert fault in refusal(name, stdin=header + text)


@pytest.mark.parametrize("rule", ["", "23/3", "b3/s23", "B3", "B9/S", "B3/S32", "B33/S", "B3/S2 "])
def test_a_bad_rule_is_refused(rule):
    assert "line 1: expected a rule" in refusal("life_table", stdin=f"{rule}\n1\n...\n...\n...\n")


def test_only_sidorov_knows_young_cells():
    assert refusal("life", stdin="1\n...\n.s.\n...\n") == "line 3: foreign character 's'"


@pytest.mark.parametrize("name", NAMES)
def test_references_go_beyond_the_limits_for_entries(name):
    rule = "B3/S23" if name == "life_table" else None
    large = "\n".join(["oo".ljust(61, ".")] * 2 + ["." * 61] * 39)
    assert evolve(name, large, 1, rule) == large
    small = "oo...\noo...\n.....\n....."
    assert evolve(name, small, 101, rule) == small


@pytest.mark.parametrize(("name", "rule"), [("life", "B3/S23"), ("day_and_night", "B3678/S34678")])
def test_the_table_agrees_with_the_fixed_rules(name, rule):
    for seed in range(10):
        assert evolve("life_table", soup(seed), 3, rule) == evolve(name, soup(seed), 3)


def test_day_and_night_is_its_own_negative():
    for field in map(soup, range(10)):
        swapped_before = evolve("day_and_night", field.translate(NEGATIVE), 3)
        assert swapped_before == evolve("day_and_night", field, 3).translate(NEGATIVE)


def test_the_r_pentomino_has_period_16_under_day_and_night():
    field = field_with(R_PENTOMINO)
    assert [n for n in range(1, 17) if evolve("day_and_night", field, n) == field] == [16]


@pytest.mark.parametrize("name", ["life", "life_sidorov"])
@pytest.mark.parametrize("pattern", STILL_LIFES.values(), ids=STILL_LIFES)
def test_conways_still_lifes_are_still(name, pattern):
    assert evolve(name, field_with(pattern), 1) == field_with(pattern)


@pytest.mark.parametrize(("across", "down"), [(1, 1), (2, 5), (4, 4), (7, 3)])
def test_a_lattice_of_blocks_is_still(across, down):
    lattice = "\n".join(["oo." * across, "oo." * across, "..." * across] * down)
    assert evolve("life", lattice, 1) == lattice


def test_one_more_cell_makes_the_lattice_collapse():
    lattice = "\n".join(["oo." * 4, "oo." * 4, "..." * 4] * 4)
    collapsed = evolve("life", lattice.replace(".", "o", 1), 30)
    assert collapsed.count("o") < lattice.count("o") / 2
