import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [("a=2;print((a+1)*3)", "a=2;print(-~a*3)"), ('print(ord("a"))', "print(97)")],
)
def test_proposes(before, after):
    assert_proposes("arithmetic", before, after)
