import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("print((1+2)+0)", "print(1+2+0)"),
        ("print(3//1)", "print(3*1)"),
        ("print(1+2)", "print(2+1)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("token_edits", before, after)
