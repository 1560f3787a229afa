import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [('a=3;print(len("abc"))', "a=3;print(a)"), ("print(20>10)", "print(20>9)")],
)
def test_proposes(before, after):
    assert_proposes("stand_ins", before, after)
