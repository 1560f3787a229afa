import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("import math;print(math.sqrt(4))", "import math;print(4**.5)"),
        ("from math import*;print(ceil(2.5))", "from math import*;print(-int(-2.5//1))"),
    ],
)
def test_proposes(before, after):
    assert_proposes("math_functions", before, after)
