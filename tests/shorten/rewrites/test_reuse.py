from shorten.proposals import assert_proposes, proposals


def test_proposes():
    assert_proposes("reuse", "a=1;b=a+1;print(b)", "a=1;a=a+1;print(a)")


def test_a_name_still_in_use_stays():
    assert proposals("reuse", "a=1;b=a+1;print(a,b)") == []
