from shorten.proposals import assert_proposes, proposals


def test_proposes():
    assert_proposes("alias", "print(1);print(2);print(3)", "a=print;a(1);a(2);a(3)")


def test_a_name_used_once_gets_none():
    assert proposals("alias", "print(1)") == []
