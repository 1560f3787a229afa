"""Mahjong: the reference against well-known hands, and its refusals."""

import re
import subprocess
import sys

import pytest

from support import ROOT, refusal, run_reference

FIRST = {"z": 0x1F000, "m": 0x1F007, "s": 0x1F010, "p": 0x1F019}


def tiles(notation):
    """Players' notation: numbers, then z for honours or m, s or p for a suit."""
    groups = re.findall(r"(\d+)(\D)", notation)
    return "".join(chr(FIRST[kind] + int(n) - 1) for numbers, kind in groups for n in numbers)


EVERY_TILE = "1234567z123456789m123456789s123456789p"
# Thirteen tiles, and all those that complete them.
WAITS = {
    "nine gates": ("1112345678999s", "123456789s"),
    "thirteen orphans": ("1234567z19m19s19p", "1234567z19m19s19p"),
    "six pairs": ("1144557z2255m88p", "7z"),
    "four alike are not two pairs": ("1111557z2255m88p", ""),
    "both ends of a run": ("111222333z45m99p", "36m"),
    "a run stops at nine": ("111222333z89m99p", "7m"),
    "a run stops at one": ("111222333z12s99p", "3s"),
    "honours make no run": ("67z111555999s99p", ""),
}
COMPLETE = tiles("11223344556677z")
REFUSALS = {
    "no arguments": ([], "got 0"),
    "too many arguments": ([COMPLETE] * 201, "got 201"),
    "thirteen tiles": ([COMPLETE, COMPLETE[1:]], "argument 2 is not 14 tiles"),
    "fifteen tiles": ([COMPLETE + tiles("1m")], "argument 1 is not 14 tiles"),
    "flower": ([COMPLETE[1:] + "\N{MAHJONG TILE PLUM}"], "argument 1 is not 14 tiles"),
    "five alike": ([tiles("11111222333444m")], "more than 4"),
}


def run(arguments):
    return run_reference("mahjong", arguments)


@pytest.mark.parametrize("name", WAITS)
def test_a_hand_is_completed_by_its_known_tiles_alone(name):
    held, wanted = map(tiles, WAITS[name])
    hands = [held + tile for tile in tiles(EVERY_TILE) if held.count(tile) < 4]
    expected = [held + tile for tile in wanted]
    assert run([COMPLETE, *hands]).stdout.splitlines() == [COMPLETE, *expected]


@pytest.mark.parametrize("name", REFUSALS)
def test_bad_arguments_are_refused_in_one_line(name):
    arguments, cause = REFUSALS[name]
    assert cause in refusal("mahjong", arguments)


@pytest.mark.parametrize("folder", ["reference", "golf"])
def test_with_no_complete_hand_nothing_is_printed(folder):
    source = (ROOT / folder / "mahjong.py").read_bytes()  # piped in, as on the site
    command = [sys.executable, "-", COMPLETE[1:] + tiles("1m")]
    result = subprocess.run(command, input=source, capture_output=True)
    assert (result.returncode, result.stdout) == (0, b"")
