from shorten.proposals import assert_proposes, proposals


def test_proposes():
    assert_proposes(
        "defaults",
        "def f(a):\n b=0\n while a:a-=1;b+=2\n return b\nprint(f(2))",
        "def f(a,b=0):\n while a:a-=1;b+=2\n return b\nprint(f(2))",
    )


def test_a_value_that_needs_a_parameter_stays():
    assert proposals("defaults", "def f(a):b=a+1;return b") == []


def test_an_unread_default_is_dropped():
    assert_proposes("defaults", "f=lambda a,b=0:a;print(f(2))", "f=lambda a:a;print(f(2))")
