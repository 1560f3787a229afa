"""The reference for Sierpiński's triangle, against the figure built from copies of itself."""

import subprocess
import sys
from pathlib import Path

REFERENCE = Path(__file__).parents[2] / "reference" / "sierpinski_triangle.py"


def test_the_reference_draws_one_triangle_on_two_four_times_over():
    rows = ["▲"]
    for margin in (1, 2, 4, 8):
        rows = [" " * margin + row + " " * margin for row in rows] + [f"{r} {r}" for r in rows]
    output = subprocess.check_output([sys.executable, "-Xutf8", REFERENCE], encoding="utf-8")
    assert output.splitlines() == [row.rstrip() for row in rows]
