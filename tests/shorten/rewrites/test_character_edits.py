import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('print("a  b".split())', 'print("a b".split())'),
        ('sum2=1;exec("print(sum2)")', 'a=1;exec("print(a)")'),
    ],
)
def test_proposes(before, after):
    assert_proposes("character_edits", before, after)
