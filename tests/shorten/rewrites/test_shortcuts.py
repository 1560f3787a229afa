import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [("a=3;print(a>=3)", "a=3;print(a>2)"), ('print("a"in["a","e"])', 'print("a"in"ae")')],
)
def test_proposes(before, after):
    assert_proposes("shortcuts", before, after)
