from shorten.proposals import assert_proposes, proposals


def test_proposes():
    assert_proposes(
        "defaults",
        "def f(a):\n b=0\n while a:a-=1;b+=2\n return b\nprint(f(2))",
        "def f(a,b=0):\n while a:a-=1;b+=2\n return b\nprint(f(2))",
    )


def test_a_value_that_needs_a_parameter_stays():
    assert proposals("defaults", "def f(a):b=a+1;return b") == []
