"""What may move past what, and what the analysis admits that it does not know."""

import pytest

from golfkit.syntax.effects import altered, effects, is_seen_to_act
from golfkit.syntax.setting import setting_of
from golfkit.syntax.tree import parse


@pytest.mark.parametrize(
    ("program", "one", "other", "may_swap"),
    [
        ("", "a+1", "b[0]", True),
        ("", "a", "f()", True),
        ("", "a=1", "b+2", True),
        ("", "a=1", "a+2", False),
        ("", "a=1", "f()", False),
        ("", "a=1", "sum(b)", False),  # a generator may read it
        ("", "a.pop()", "b[0]", False),  # they may be one list
        ("", "print(a)", "1/b", False),  # what is printed before an error counts
        ("", "sum(a)", "max(b)", False),  # they may be one iterator
        ("", "unset", "print(1)", False),
        ("def f():\n global a;a=1", "a", "f()", False),
        ("g=(a:=x for x in b)", "a", "sum(g)", False),
        ("g=map(f,b)", "a[0]", "sum(g)", False),
        ("g=map(abs,b)", "a[0]", "sum(g)", True),
        ("len=f", "len(a)", "b[0]", False),
        ("from math import*", "pow(a,2)", "b[0]", False),
        ("class C:0", "a+1", "b[0]", False),
        ("from collections import*", "a[0]", "len(b)", False),
        ("try:0\nexcept:0", "a+1", "b[0]", False),
        ("exec(b)", "a", "f()", False),
    ],
)
def test_two_pieces_may_swap_only_where_nothing_can_tell(program, one, other, may_swap):
    setting, pieces = setting_of(parse(program)), (parse(one).body, parse(other).body)
    assert setting.may_swap(*pieces, "abfg") == setting.may_swap(*pieces[::-1], "abfg") == may_swap


def test_what_is_seen_in_the_code_itself():
    code = parse("a[i]=b=[c.pop()for j in d if(e:=len(j))]")
    assert altered(code) == {*"abce"}
    assert effects(code).calls == {"len"}
    assert is_seen_to_act(parse("input()"))
    assert not is_seen_to_act(parse("f(a)"))
