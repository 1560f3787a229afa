from shorten.proposals import assert_proposes, proposals


def test_proposes():
    assert_proposes(
        "positional", "def f(a,b):print(a-b)\nf(3,b=1)", "def f(a,b):print(a-b)\nf(3,1)"
    )


def test_arguments_out_of_order_keep_their_names():
    assert proposals("positional", "def f(a,b):print(a-b)\nf(b=3,a=1)") == []
