from shorten.proposals import assert_proposes, proposals


def test_proposes():
    assert_proposes("formatting", 'a=5;print(f"{a:02d}%")', 'a=5;print("%02d%%"%a)')


def test_a_format_that_percent_lacks_stays():
    assert proposals("formatting", 'print(f"{a:^5}")') == []
