import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a=2;print(1<a and a<3)", "a=2;print(1<a<3)"),
        ("a=2;print(a==1or a==2)", "a=2;print(a in(1,2))"),
        ("a=6;print(a%3==0)", "a=6;print(a%3<1)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("comparisons", before, after)
