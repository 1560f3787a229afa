"""Repeating decimals: the reference against known answers, its refusals, and the domain."""

import re
import runpy
from fractions import Fraction

import pytest

from support import ROOT, refusal, run_reference

FRACTIONS = [(a, b) for a in range(100) for b in range(1, 100)]
KNOWN = {
    "0/7": "0",
    "40/2": "20",
    "1/64": "0.015625",
    "83/60": "1.38(3)",
    "1/11": "0.(09)",
    "10/3": "3.(3)",
    "22/7": "3.(142857)",
    "1/81": "0.(012345679)",
}
REFUSALS = {
    "no arguments": ([], "got 0"),
    "too many arguments": (["1/2"] * 201, "got 201"),
    "division by zero": (["1/0"], "argument 1 "),
    "large numerator": (["99/99", "100/99"], "argument 2 "),
    "large denominator": (["1/100"], "argument 1 "),
    "no denominator": (["7"], "argument 1 "),
    "sign": (["-1/2"], "argument 1 "),
    "leading zero": (["01/2"], "argument 1 "),
    "newline": (["1/2\n"], "argument 1 "),
}


def run(arguments):
    return run_reference("repeating_decimals", arguments)


def value(decimal):
    """The fraction that a decimal stands for, as a geometric series."""
    whole, fixed, period = re.fullmatch(r"(\d+)\.?(\d*)\(?(\d*)\)?", decimal).groups()
    tail = Fraction(int(period), int("9" * len(period))) if period else Fraction(0)
    return (int(whole + fixed) + tail) / 10 ** len(fixed)


def test_known_answers():
    assert run(KNOWN).stdout.splitlines() == list(KNOWN.values())


def test_every_decimal_sums_to_its_fraction():
    decimal = runpy.run_path(str(ROOT / "reference/repeating_decimals.py"))["decimal"]
    assert [(a, b) for a, b in FRACTIONS if value(decimal(a, b)) != Fraction(a, b)] == []


@pytest.mark.parametrize("name", REFUSALS)
def test_bad_arguments_are_refused_in_one_line(name):
    arguments, cause = REFUSALS[name]
    assert cause in refusal("repeating_decimals", arguments)


def test_the_domain_holds_each_fraction_once():
    calls = runpy.run_path(str(ROOT / "cases/repeating_decimals/generate.py"))["inputs"]
    dealt = sorted(fraction for call in calls for fraction in call)
    assert dealt == sorted(f"{a}/{b}" for a, b in FRACTIONS)
    assert {1, 200} <= set(map(len, calls))
