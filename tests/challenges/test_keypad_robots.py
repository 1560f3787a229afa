"""Keypad robots: the reference against a search of every arm's place, and its refusals."""

import runpy
from itertools import product

import pytest

from support import ROOT, refusal

complexity = runpy.run_path(str(ROOT / "reference/keypad_robots.py"))["complexity"]

DOOR = {key: divmod(i, 3) for i, key in enumerate("789456123 0A") if key != " "}
STEERING = {key: divmod(i, 3) for i, key in enumerate(" ^A<v>") if key != " "}
REFUSALS = {
    "nothing": ("", "expected 5 lines"),
    "four codes": ("029A\n" * 4, "expected 5 lines"),
    "six codes": ("029A\n" * 6, "expected 5 lines"),
    "two digits": ("29A\n" + "029A\n" * 4, "line 1 "),
    "no A": ("029A\n" * 4 + "0290\n", "line 5 "),
    "foreign digit": ("02\N{ARABIC-INDIC DIGIT ONE}A\n" * 5, "line 1 "),
}


def press(key, arms, typed):
    """The arms and the door's text after one press of yours, or None if an arm goes astray."""
    if key == "A" and len(arms) == 1:
        return arms, typed + arms[0]
    if key == "A":
        after = press(arms[0], arms[1:], typed)
        return after and (arms[0] + after[0], after[1])
    pad = DOOR if len(arms) == 1 else STEERING
    y, x = pad[arms[0]]
    goal = y + (key == "v") - (key == "^"), x + (key == ">") - (key == "<")
    return next(((near + arms[1:], typed) for near in pad if pad[near] == goal), None)


def fewest_presses(code, chain):
    presses, seen, states = 0, set(), {("A" * (chain + 1), "")}
    while all(typed != code for _, typed in states):
        presses += 1
        seen |= states
        moved = {press(key, *state) for key, state in product(STEERING, states)}
        states = {state for state in moved - seen if state and code.startswith(state[1])}
    return presses


def test_the_statements_example():
    assert (complexity("029A", 0), complexity("029A", 2)) == (29 * 12, 29 * 68)


@pytest.mark.parametrize("code", ["101A", "707A", "379A", "862A"])
@pytest.mark.parametrize("chain", [1, 2, 3])
def test_a_search_of_all_the_arms_agrees(code, chain):
    assert complexity(code, chain) == int(code[:3]) * fewest_presses(code, chain)


@pytest.mark.parametrize("name", REFUSALS)
def test_bad_input_is_refused_in_one_line(name):
    text, cause = REFUSALS[name]
    assert cause in refusal("keypad_robots", stdin=text)


def test_the_domain_holds_each_code_once():
    inputs = runpy.run_path(str(ROOT / "cases/keypad_robots/generate.py"))["inputs"]
    assert sorted("".join(inputs).split()) == [f"{number:03}A" for number in range(1000)]
