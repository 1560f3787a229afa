"""Inputs inferred from a function's cases."""

import copy
import json
import random

import pytest
from hypothesis import find, settings
from hypothesis import strategies as st

from golfkit.formats.case import Case, Input
from golfkit.inputs.infer import sampler


def cases_of(calls):
    return [Case("case", Input(args=tuple(args)), None) for args in calls]


def drawn(calls, reference=b"", count=1500, wide=False):
    sample, source = sampler(cases_of(calls), reference, wide=wide), random.Random(1)
    return [sample(source).args for _ in range(count)]


def test_numbers_go_a_little_beyond_the_cases():
    values = {n for (n,) in drawn([[10], [50]])}
    assert set(range(10, 51)) < values
    assert 0 <= min(values) < 10
    assert 50 < max(values) < 80


def test_wide_inputs_go_far_beyond():
    inputs = drawn([[[3, 4], "ab"], [[5, 6, 7], "abc"]], wide=True)
    numbers = [n for items, _ in inputs for n in items]
    assert min(numbers) < 0
    assert max(numbers) > 2**53
    assert any(items == [] for items, _ in inputs)
    assert any(len(items) > 50 for items, _ in inputs)
    assert {"A", "7", " ", "é"} <= {c for _, text in inputs for c in text}


def test_some_wide_strings_are_all_of_one_strange_sort():
    """Only so can they tip an answer such as "which has most capitals?"."""
    texts = [text for (text,) in drawn([["Some"], ["Words here"]], wide=True) if text[2:]]
    assert any(text.isupper() and not any(map(str.isalpha, text)) for text in texts)


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize("row", [list, lambda cells: "".join(map(str, cells))])
def test_grids_stay_rectangular_but_for_a_few_wide_ones(row, wide):
    grids = [[row([0, 1, 2])] * 2, [row([1, 0, 0, 2])] * 5]
    found = [grid for (grid,) in drawn([[grid] for grid in grids], count=400, wide=wide)]
    ragged = [grid for grid in found if len({len(each) for each in grid}) > 1]
    assert 0 < len(ragged) < 40 if wide else not ragged
    assert all(grid[0] for grid in found)
    assert {type(each) for grid in found for each in grid} == {type(grids[0][0])}
    assert len({(len(grid), len(grid[0])) for grid in found}) > 8


def test_square_grids_stay_square_and_keep_their_colours():
    found = drawn([[[[0, 5], [5, 0]]], [[[0, 5, 8]] * 3]], count=400)
    assert all(len(grid) == len(grid[0]) for (grid,) in found)
    assert {cell for (grid,) in found for row in grid for cell in row} == {0, 5, 8}


def test_types_are_kept_and_the_cases_are_left_alone():
    calls = [
        [True, None, 1.5, {"x": 1, "y": "a"}, [["a", 1]], {"k": [1]}, []],
        [False, "s", 2.5, {"x": 2, "y": "b"}, [["b", 2], ["c", 3]], {}, []],
    ]
    before = copy.deepcopy(calls)
    for flag, maybe, real, point, pairs, table, _ in drawn(calls, count=400):
        assert (type(flag), type(real), list(point)) == (bool, float, ["x", "y"])
        assert maybe is None or isinstance(maybe, str)
        assert all(list(map(type, pair)) == [str, int] for pair in pairs)
        assert json.loads(json.dumps(table)) == table
    assert calls == before


def test_a_small_alphabet_is_kept():
    assert set("".join(text for (text,) in drawn([["(()"], ["()"]], b"x='no'"))) == {"(", ")"}


def test_formats_are_refilled():
    texts = {text for (text,) in drawn([["1/5"], ["70/10"]])}
    fractions = [text for text in texts if text.count("/") == 1 and all(text.split("/"))]
    assert len(fractions) > 100


def test_the_references_constants_and_their_neighbours_come_up():
    reference = b"def p(n, s): return n == 7341 or s == 'open sesame'"
    inputs = drawn([[1, "hello"], [9, "world"]], reference, wide=True)
    assert {7340, 7341, 7342} <= {n for n, _ in inputs}
    assert "open sesame" in {s for _, s in inputs}


def test_arguments_are_related():
    inputs = drawn([[100, 5000, 70000], [90000, 3, 800]])
    assert any(a + b == c and min(a, b) > 100 for a, b, c in inputs)
    assert any(a == b > 100 for a, b, _ in inputs)


def test_calls_of_different_lengths_and_of_none():
    assert {len(args) for args in drawn([[], [1], [1, "a"]], count=50)} == {0, 1, 2}


def test_hypothesis_shrinks_an_inferred_input():
    sample = sampler(cases_of([[[5, 80, 13]], [[40, 2, 7, 7, 61]]]), b"")
    inputs = st.randoms(use_true_random=False).map(sample)
    quietly = settings(database=None, derandomize=True)
    (items,) = find(inputs, lambda given: len(given.args[0]) > 3, settings=quietly).args
    assert len(items) <= 5
    assert max(items) <= 5
