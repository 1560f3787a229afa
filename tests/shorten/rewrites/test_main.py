import pytest

from shorten.proposals import assert_proposes, proposals


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('if __name__=="__main__":print(1)', "print(1)"),
        (
            "def f():return a\ndef m():a=2;print(a,f())\na=1;m()",
            "def f():return a\na=1;b=2;print(b,f())",
        ),
    ],
)
def test_proposes(before, after):
    assert_proposes("main", before, after)


def test_a_main_that_returns_early_stays():
    assert proposals("main", "def m():\n if 1:return\n print(1)\nm()") == []
