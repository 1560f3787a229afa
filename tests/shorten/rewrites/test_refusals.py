import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('a=1\nif a<0:raise ValueError("no")\nprint(a)', "a=1;print(a)"),
        ('try:print(1)\nexcept ValueError:exit("no")', "print(1)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("refusals", before, after)


def test_an_error_that_is_caught_and_handled_stays():
    assert proposals("refusals", "try:\n if a:raise KeyError\nexcept KeyError:print(1)") == []


def test_a_successful_exit_stays():
    assert proposals("refusals", "if a:print(1);exit()") == []
