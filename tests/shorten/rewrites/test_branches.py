import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "def f(a):\n if a:return 1\n return 2\nprint(f(0))",
            "def f(a):return 1if a else 2\nprint(f(0))",
        ),
        ("if 2>1:print(3)", "2>1and print(3)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("branches", before, after)
