from shorten.proposals import assert_proposes, proposals


def test_proposes():
    assert_proposes("lambdas", "def f(a):return a+1\nprint(f(1))", "f=lambda a:a+1;print(f(1))")


def test_a_result_that_was_thrown_away_is_not_returned():
    assert proposals("lambdas", "def f(a):a.pop()") == []
