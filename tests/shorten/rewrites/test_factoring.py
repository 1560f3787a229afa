import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('c=1;print(len("a")+1if c else len("bc")+1)', 'c=1;print(len("a"if c else"bc")+1)'),
        ("if 1:a=1;print(a)\nelse:a=2;print(a)", "if 1:a=1\nelse:a=2\nprint(a)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("factoring", before, after)
