"""Card numbers: known answers, the empty output that no case can hold, and the refusals."""

import subprocess
import sys

import pytest

from support import ROOT, refusal

# The statement's example, and numbers that card networks publish for testing.
PASSING = ["1234 5678 9012 3452", "4111 1111 1111 1111", "5105 1051 0510 5100"]
REFUSALS = {
    "no arguments": ([], "got 0"),
    "too many arguments": (PASSING[:1] * 201, "got 201"),
    "short group": ([PASSING[0], "1234 5678 9012 345"], "argument 2 "),
    "five groups": (["1234 5678 9012 3452 0000"], "argument 1 "),
    "no spaces": (["1234567890123452"], "argument 1 "),
    "letter": (["1234 5678 9012 345a"], "argument 1 "),
    "foreign digit": (["1234 5678 9012 345\N{ARABIC-INDIC DIGIT TWO}"], "argument 1 "),
    "newline": (["1234 5678 9012 3452\n"], "argument 1 "),
}


def run(arguments, folder="reference"):
    """Pipe the program in, as code.golf does."""
    source = (ROOT / folder / "card_numbers.py").read_text(encoding="utf-8")
    command = [sys.executable, "-", *arguments]
    return subprocess.run(command, input=source, capture_output=True, text=True)


def mistyped(card):
    """Every number that differs from this one in a single digit."""
    places = [place for place, digit in enumerate(card) if digit != " "]
    return [card[:p] + d + card[p + 1 :] for p in places for d in "0123456789" if d != card[p]]


def test_known_numbers_pass():
    assert run(PASSING).stdout.splitlines() == PASSING


@pytest.mark.parametrize("folder", ["reference", "golf"])
def test_nothing_is_printed_when_each_number_has_a_wrong_digit(folder):
    result = run(mistyped(PASSING[0]), folder)
    assert (result.returncode, result.stdout) == (0, "")


@pytest.mark.parametrize("name", REFUSALS)
def test_bad_arguments_are_refused_in_one_line(name):
    arguments, cause = REFUSALS[name]
    assert cause in refusal("card_numbers", arguments)
