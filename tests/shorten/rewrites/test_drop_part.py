import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [("print(int(abs(3)))", "print(3)"), ('print("a b".split(" "))', 'print("a b".split())')],
)
def test_proposes(before, after):
    assert_proposes("drop_part", before, after)
