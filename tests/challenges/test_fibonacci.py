"""Fibonacci's reference, against Binet's formula."""

import subprocess
import sys
from pathlib import Path

REFERENCE = Path(__file__).parents[2] / "reference" / "fibonacci.py"
GOLDEN_RATIO = (1 + 5**0.5) / 2


def test_the_reference_follows_the_powers_of_the_golden_ratio():
    expected = [str(round(GOLDEN_RATIO**n / 5**0.5)) for n in range(31)]
    assert subprocess.check_output([sys.executable, REFERENCE], text=True).splitlines() == expected
