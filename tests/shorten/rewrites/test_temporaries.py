from shorten.proposals import assert_proposes, proposals


def test_proposes():
    assert_proposes("temporaries", 'a=len("xy");print(a+1)', 'print(len("xy")+1)')


def test_effects_keep_their_order():
    assert proposals("temporaries", "a=input();print(input(),a)") == []


def test_a_value_is_not_moved_into_a_branch():
    assert proposals("temporaries", "a=input();print(b and a)") == []
