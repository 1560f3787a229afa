import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "t=0\nfor i in 1,2,3:\n if i>1:t+=i\nprint(t)",
            "t=0;t+=sum(i for i in(1,2,3)if i>1);print(t)",
        ),
        (
            "def f(x):\n for i in x:\n  if i<0:return 0\n return 1\nprint(f([1]))",
            "def f(x):return 1if all(i>=0for i in x)else 0\nprint(f([1]))",
        ),
    ],
)
def test_proposes(before, after):
    assert_proposes("loops", before, after)
