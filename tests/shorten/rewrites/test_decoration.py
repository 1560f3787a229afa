import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            'def f(a:int)->int:\n "Twice."\n b:int=a*2\n pass\n return b\nprint(f(2))',
            "def f(a):b=a*2;return b\nprint(f(2))",
        ),
        (
            "from dataclasses import*\n@dataclass\nclass P:x:list[int]\nprint(P(1).x)",
            "from dataclasses import*\n@dataclass\nclass P:x:0\nprint(P(1).x)",
        ),
    ],
)
def test_proposes(before, after):
    assert_proposes("decoration", before, after)


def test_a_docstring_that_is_read_stays():
    assert proposals("decoration", 'def f():"Hi"\nprint(f.__doc__)') == []
