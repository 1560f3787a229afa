import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("for a in range(1,10):print(a*2)", "for a in range(9):print(-~a*2)"),
        ("b=3;print([a for a in range(1,b+1)])", "b=3;print([-~a for a in range(b)])"),
        ('for a in 1,2:print("x"*(-~a%3<1))', 'for a in 1,2:print("x"*(a%3//2))'),
    ],
)
def test_proposes(before, after):
    assert_proposes("offsets", before, after)
