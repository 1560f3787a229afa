from shorten.proposals import assert_proposes, proposals


def test_proposes():
    assert_proposes(
        "attributes",
        "class C:\n def size(s):return 1\nprint(C().size())",
        "class C:\n def a(s):return 1\nprint(C().a())",
    )


def test_a_library_attribute_stays():
    assert proposals("attributes", 'print("a".upper())') == []
