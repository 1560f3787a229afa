import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("b=[2];a=b[0]+1;print(a,a)", "b=[2];print(b[0]+1,b[0]+1)"),
        ("a=1;a+=2;print(a)", "a=1+2;print(a)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("substitution", before, after)


def test_input_is_not_read_twice():
    assert proposals("substitution", "a=input();print(a,a)") == []


def test_a_value_is_not_carried_past_a_change():
    assert proposals("substitution", "a=b[0];b.pop(0);print(a)") == []
