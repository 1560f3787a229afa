import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("f=lambda a:1if a else None;print(f(0))", "def f(a):\n if a:return 1\nprint(f(0))"),
        (
            "def g(a):return a\ndef f(x):return sum(g(i)for i in x)\nprint(f([1]))",
            "def g(a):return a\ndef f(x):\n b=0\n for i in x:b+=g(i)\n return b\nprint(f([1]))",
        ),
    ],
)
def test_proposes(before, after):
    assert_proposes("unfold", before, after)


def test_a_comprehension_that_calls_no_def_stays():
    assert proposals("unfold", "def f(x):return sum(i for i in x)") == []
