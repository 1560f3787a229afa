import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("k=5;print(k*2)", "print(5*2)"),
        ("a,b=1,[];print(a,b)", "b=[];print(1,b)"),
        ("print(60*60)", "print(3600)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("constants", before, after)


def test_a_list_or_a_changing_name_stays():
    assert proposals("constants", "a=[];b=1;b+=1;print(a,b)") == []


def test_a_huge_value_is_not_worked_out():
    assert proposals("constants", "a=lambda:9**9999999") == []
