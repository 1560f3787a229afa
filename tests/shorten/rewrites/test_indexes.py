import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            's="abc";print([s[i]+s[i+1]for i in range(len(s)-1)])',
            's="abc";print([b+a for a,b in zip(s[1:],s)])',
        ),
        (
            's="ab"\nfor i in range(len(s)):print(i,s[i])',
            's="ab"\nfor i,a in enumerate(s):print(i,a)',
        ),
    ],
)
def test_proposes(before, after):
    assert_proposes("indexes", before, after)


def test_a_loop_that_stops_early_stays():
    assert proposals("indexes", "for i in range(len(s)-2):print(s[i])") == []
