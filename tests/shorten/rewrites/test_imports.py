import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("import math;print(math.gcd(4,6))", "from math import*;print(gcd(4,6))"),
        ("from math import gcd;print(gcd(4,6))", "import math;print(math.gcd(4,6))"),
        ("import re;import os;print(re.I,os.sep)", "import re,os;print(re.I,os.sep)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("imports", before, after)
