"""Fizz Buzz's reference, against the game's cycle of fifteen written out."""

import subprocess
import sys
from pathlib import Path

REFERENCE = Path(__file__).parents[2] / "reference" / "fizz_buzz.py"
CYCLE = "{} {} Fizz {} Buzz Fizz {} {} Fizz Buzz {} Fizz {} {} FizzBuzz"


def test_the_reference_repeats_the_cycle_up_to_100():
    lines = (CYCLE.split() * 7)[:100]
    expected = [line.format(number) for number, line in enumerate(lines, 1)]
    assert subprocess.check_output([sys.executable, REFERENCE], text=True).splitlines() == expected
