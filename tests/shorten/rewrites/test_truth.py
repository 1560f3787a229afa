import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("x=[1]\nif len(x)>0:print(1)", "x=[1]\nif x:print(1)"),
        ("print(False if 1<2 else True)", "print(1>=2)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("truth", before, after)


def test_a_length_whose_value_matters_stays():
    assert proposals("truth", "print(len(x))") == []
