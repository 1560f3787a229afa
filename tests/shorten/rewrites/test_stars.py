import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a=[1,2];a=a[1:]+[3];print(a)", "a=[1,2];b,*a=*a,3;print(a)"),
        ('for a in"xy","z":print(*a[:-1],a[-1])', 'for*a,b in"xy","z":print(*a,b)'),
        ('print([a[0]+min(a[1:])for a in["xy"]])', 'print([b+min(a)for b,*a in["xy"]])'),
    ],
)
def test_proposes(before, after):
    assert_proposes("stars", before, after)
