"""The reference for the primes, against what a multiplication table leaves out."""

import subprocess
import sys
from pathlib import Path

REFERENCE = Path(__file__).parents[2] / "reference" / "prime_numbers.py"


def test_the_reference_prints_the_numbers_that_are_no_product():
    numbers = range(2, 101)
    products = {a * b for a in numbers for b in numbers}
    expected = [str(number) for number in numbers if number not in products]
    assert subprocess.check_output([sys.executable, REFERENCE], text=True).splitlines() == expected
