import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('for c in"12":print(int(c)*int(c))', 'for c in map(int,"12"):print(c*c)'),
        ('a,b="12";print(int(a)+int(b))', 'a,b=map(int,"12");print(a+b)'),
    ],
)
def test_proposes(before, after):
    assert_proposes("mapping", before, after)


def test_a_value_also_used_as_it_is_stays():
    assert proposals("mapping", 'for c in"12":print(int(c),c)') == []
