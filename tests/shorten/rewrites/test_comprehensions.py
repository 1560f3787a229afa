import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("print([str(a)for a in(1,2)])", "print([*map(str,(1,2))])"),
        ("print(sum(1for a in(1,2)if a>1))", "print(sum(a>1for a in(1,2)))"),
        ("print([a+1for a in[b*2for b in(1,2)]])", "print([b*2+1for b in(1,2)])"),
    ],
)
def test_proposes(before, after):
    assert_proposes("comprehensions", before, after)


def test_a_list_that_nothing_reads_becomes_a_loop():
    assert_proposes("comprehensions", "[print(a)for a in(1,2)]", "for a in 1,2:print(a)")
