import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("f=lambda a:a*2;print(f(3),f(4))", "print(3*2,4*2)"),
        ("def f(a):b=a+1;return b*b\nprint(f(2))", "a=2;b=a+1;print(b*b)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("inline", before, after)


def test_a_recursive_function_stays():
    assert proposals("inline", "f=lambda a:a and f(a-1);print(f(2))") == []
