import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [("a=0;print(a==0+0,a==1)", "a=0;print(a==0+0,a>1)"), ("print(1and 3)", "print(1*3)")],
)
def test_proposes(before, after):
    assert_proposes("operators", before, after)
