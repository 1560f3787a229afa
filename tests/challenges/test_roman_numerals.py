"""Roman numerals: the reference against the statement's table, its refusals, and the domain."""

import runpy
from itertools import product

import pytest

from support import ROOT, refusal, run_reference

NUMBERS = [str(number) for number in range(1, 4000)]
PLACES = [
    ",M,MM,MMM",
    ",C,CC,CCC,CD,D,DC,DCC,DCCC,CM",
    ",X,XX,XXX,XL,L,LX,LXX,LXXX,XC",
    ",I,II,III,IV,V,VI,VII,VIII,IX",
]
REFUSALS = {
    "no arguments": ([], "got 0"),
    "too many arguments": (["1"] * 4000, "got 4000"),
    "zero": (["0"], "argument 1 "),
    "too large": (["3999", "4000"], "argument 2 "),
    "sign": (["+1"], "argument 1 "),
    "leading zero": (["01"], "argument 1 "),
    "foreign digit": (["1\N{ARABIC-INDIC DIGIT ONE}"], "argument 1 "),
    "newline": (["1\n"], "argument 1 "),
}


def run(arguments):
    return run_reference("roman_numerals", arguments)


def test_every_numeral_follows_the_table():
    numerals = ["".join(digits) for digits in product(*(place.split(",") for place in PLACES))]
    assert run(NUMBERS).stdout.splitlines() == numerals[1:]


@pytest.mark.parametrize("name", REFUSALS)
def test_bad_arguments_are_refused_in_one_line(name):
    arguments, cause = REFUSALS[name]
    assert cause in refusal("roman_numerals", arguments)


def test_the_domain_holds_each_number_once():
    calls = runpy.run_path(str(ROOT / "cases/roman_numerals/generate.py"))["inputs"]
    assert sorted((number for call in calls for number in call), key=int) == NUMBERS
