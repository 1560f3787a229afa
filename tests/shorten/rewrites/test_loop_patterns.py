from shorten.proposals import assert_proposes


def test_a_search_for_the_best_becomes_max():
    before = 'n=0\nfor s in"a","bc":\n if len(s)>n:b=s;n=len(s)\nprint(b)'
    assert_proposes("loop_patterns", before, 'n=0;b=max(("a","bc"),key=lambda s:len(s));print(b)')


def test_repeated_multiplication_becomes_a_power():
    assert_proposes(
        "loop_patterns", "t=1\nfor i in range(3):t*=2\nprint(t)", "t=1;t*=2**3;print(t)"
    )
