"""Fractions: the reference against the standard library, its refusals, and the domain."""

import runpy
from fractions import Fraction

import pytest

from support import ROOT, refusal, run_reference

REFUSALS = {
    "no arguments": ([], "got 0"),
    "too many arguments": (["1/2"] * 201, "got 201"),
    "zero denominator": (["1/0"], "argument 1 "),
    "large numerator": (["250/250", "251/1"], "argument 2 "),
    "large denominator": (["1/251"], "argument 1 "),
    "no denominator": (["3"], "argument 1 "),
    "sign": (["-1/2"], "argument 1 "),
    "leading zero": (["01/2"], "argument 1 "),
    "foreign digit": (["1/1\N{ARABIC-INDIC DIGIT ONE}"], "argument 1 "),
    "newline": (["1/2\n"], "argument 1 "),
}


def run(arguments):
    return run_reference("fractions", arguments)


def test_the_reference_agrees_with_the_standard_library():
    arguments = [f"{a}/{b}" for a in (0, 1, 84, 180, 250) for b in (*range(1, 39), 249, 250)]
    expected = [f"{f.numerator}/{f.denominator}" for f in map(Fraction, arguments)]
    assert run(arguments).stdout.splitlines() == expected


@pytest.mark.parametrize("name", REFUSALS)
def test_bad_arguments_are_refused_in_one_line(name):
    arguments, cause = REFUSALS[name]
    assert cause in refusal("fractions", arguments)


def test_the_domain_holds_each_fraction_once():
    calls = runpy.run_path(str(ROOT / "cases/fractions/generate.py"))["inputs"]
    fractions = [fraction for call in calls for fraction in call]
    assert len(fractions) == len(set(fractions)) == 251 * 250
    assert {"0/1", "250/250"} <= set(fractions)
