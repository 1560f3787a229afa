import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a=0;c=1;b=0;print(a,b,c)", "a=b=0;c=1;print(a,b,c)"),
        ("a,b=1,2;print(a,b)", "a=1;b=2;print(a,b)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("assignments", before, after)


def test_a_swap_is_not_split():
    assert proposals("assignments", "a,b=b,a") == []


def test_lists_are_not_shared():
    assert proposals("assignments", "a=[];b=[]") == []
