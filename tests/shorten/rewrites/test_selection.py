import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("c=1>0;print(3if c else 4)", "c=1>0;print([4,3][c])"),
        ('c=1>0;print("no"if c else"yes")', 'c=1>0;print("yneos"[c::2])'),
    ],
)
def test_proposes(before, after):
    assert_proposes("selection", before, after)
