import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('print(list("ab"))', 'print([*"ab"])'),
        ('s="abc";i=0;print(s[len(s)-i-1])', 's="abc";i=0;print(s[~i])'),
        ('print(max("aB",key=lambda c:c.lower()))', 'print(max("aB",key=str.lower))'),
    ],
)
def test_proposes(before, after):
    assert_proposes("sequences", before, after)
