import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("print(1000000007)", "print(10**9+7)"),
        ('print(["ab","cd","ef"])', 'print("ab cd ef".split())'),
        ('print("ababababab")', 'print("ab"*5)'),
        ("print(True)", "print(1>0)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("literals", before, after)
