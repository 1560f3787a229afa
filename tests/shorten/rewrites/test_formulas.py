from shorten.proposals import assert_proposes


def test_proposes():
    assert_proposes("formulas", "a=5;print([0,1,0,1,0,1][a])", "a=5;print(a%2)")
