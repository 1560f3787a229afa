import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("def twice(number):return number*2\nprint(twice(4))", "def a(b):return b*2\nprint(a(4))"),
        ('total=0;exec("total+=1;"*3);print(total)', 'a=0;exec("a+=1;"*3);print(a)'),
        ('total=7;print(f"{total=}")', 'a=7;print(f"total={a!r}")'),
    ],
)
def test_proposes(before, after):
    assert_proposes("rename", before, after)


def test_a_program_that_lists_its_names_is_left_alone():
    assert proposals("rename", "total=0;print(dir()[-1],total,total)") == []


def test_a_name_built_at_run_time_stays():
    assert proposals("rename", 'total=3;print(eval("tot"+"al"))') == []
