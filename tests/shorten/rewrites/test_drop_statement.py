import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"), [("a=1\nif a:print(a)", "a=1;print(a)"), ("a=1;print(2)", "print(2)")]
)
def test_proposes(before, after):
    assert_proposes("drop_statement", before, after)
