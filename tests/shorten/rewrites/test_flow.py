import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("if 1:\n if 2:print(3)", "if 1and 2:print(3)"),
        ('for i in"ab":print(i)\nelse:print(1)', 'for i in"ab":print(i)\nprint(1)'),
    ],
)
def test_proposes(before, after):
    assert_proposes("flow", before, after)


def test_the_else_of_a_loop_that_breaks_stays():
    assert proposals("flow", 'for i in"ab":break\nelse:print(1)') == []
