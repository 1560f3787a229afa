from shorten.proposals import assert_proposes, proposals


def test_proposes():
    assert_proposes(
        "match_cases",
        "x=2\nmatch x:\n case 1|2:print(1)\n case _:print(0)",
        "x=2\nif x in(1,2):print(1)\nelse:print(0)",
    )


def test_a_pattern_with_structure_stays():
    assert proposals("match_cases", "match x:\n case[a,b]:print(a)") == []
