from shorten.proposals import assert_proposes, proposals


def test_proposes():
    assert_proposes(
        "unused",
        "import os,re\nk=[1]\ndef f():f()\nprint(re.I.value)",
        "import re;print(re.I.value)",
    )


def test_a_call_is_kept_for_its_effect():
    assert proposals("unused", "a=print(1)") == []
