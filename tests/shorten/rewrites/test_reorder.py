import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a=2;print(a*(a*3))", "a=2;print(a*a*3)"),
        ('a=1\nfor i in"ab":print(i)\nb=2', 'a=1;b=2\nfor i in"ab":print(i)'),
    ],
)
def test_proposes(before, after):
    assert_proposes("reorder", before, after)
