from shorten.proposals import assert_proposes


def test_proposes():
    assert_proposes(
        "folds",
        "def f(x,t=1):\n for i in x:t*=i\n return t\nprint(f([2,3]))",
        "def f(x,t=1):return[t,*[t:=t*i for i in x]][-1]\nprint(f([2,3]))",
    )
