import pytest

from shorten.proposals import assert_proposes


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("x=[];x.append(1);print(x)", "x=[];x+=1,;print(x)"),
        ("m=1;v=3\nif v>m:m=v\nprint(m)", "m=1;v=3;m=max(m,v);print(m)"),
    ],
)
def test_proposes(before, after):
    assert_proposes("updates", before, after)
