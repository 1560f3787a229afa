import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [('print(" ".join(map(str,[1,2])))', "print(*[1,2])"), ('print("a",end="")', 'print(end="a")')],
)
def test_proposes(before, after):
    assert_proposes("input_output", before, after)
