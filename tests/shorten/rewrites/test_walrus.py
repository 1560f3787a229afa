import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('a=len("xy");print(a*a)', 'print((a:=len("xy"))*a)'),
        ('print(len("xy"),len("xy"))', 'print(a:=len("xy"),a)'),
    ],
)
def test_proposes(before, after):
    assert_proposes("walrus", before, after)
