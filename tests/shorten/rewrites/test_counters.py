import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("i=0\nwhile i<3:print(i);i+=1", "i=0\nfor i in range(i,3):print(i)"),
        ("for i in range(2):print(7)", "for i in[0]*2:print(7)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("counters", before, after)


def test_a_counter_that_jumps_stays():
    assert proposals("counters", "while i<9:i*=2;i+=1") == []
