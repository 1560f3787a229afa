"""A result is right beyond its answers: in its stack, its arguments and what it keeps."""

import math

import pytest

from golfkit.shorten.evidence.recursion import frames_a_level
from golfkit.shorten.evidence.trust import Trust
from shorten.bench import contest, defined, function, gathered, passes, shortened

pytestmark = pytest.mark.filterwarnings("ignore:invalid")

DIGITS = "def p(n):\n t=0\n while n>0:t+=n%7*3;n//=7\n return t"
BY_CALLS = "p=lambda n:n>0and n%7*3+p(n//7)"


@pytest.mark.slow
def test_a_loop_over_digits_stays_a_loop(repo):
    result = shortened(function(repo, DIGITS.replace("t+=", "t += "), [[5], [100]]), 1400)
    assert defined(result)(10**1500) == defined(DIGITS)(10**1500)


def test_recursion_is_vouched_for_only_where_every_input_is_known(repo):
    with gathered(function(repo, DIGITS, [[5], [100]]), 2) as evidence:
        assert not evidence.oracle.vouches_for(DIGITS, BY_CALLS, Trust.GUESS)
    with gathered(contest(repo, DIGITS, [[5], [100]])) as evidence:
        assert evidence.oracle.vouches_for(DIGITS, BY_CALLS, Trust.GUESS)


@pytest.mark.parametrize(
    ("text", "frames"),
    [
        ("p=lambda n:sum(i for i in n)", 0),
        ("def f(n):return n\np=lambda n:[f(i)for i in n]", 0),
        ("p=lambda n:n and p(n-1)", 1),
        ("p=q=lambda n:n and q(n-1)", 1),
        ("p=lambda n:(f:=lambda i:i and f(i-1))(n)", 1),
        ("def f(n):return g(n)\ndef g(n):return n and f(n-1)", 1),
        ("p=lambda a:[p(i)for i in a]", 2),
        ("p=lambda a:[*map(p,a)]", 2),
    ],
)
def test_the_frames_between_two_levels_are_counted(text, frames):
    assert frames_a_level(text) == frames


def test_a_function_that_recurses_may_not_go_deeper(repo):
    halves = "p=lambda a:p(a[2:])+sum(a[:2])if a else 0"
    with gathered(function(repo, halves, [[[1, 2, 3]], [[4]]]), 3) as evidence:
        assert passes(evidence, halves.replace("[2:]", "[2::1]"))
        assert not passes(evidence, "p=lambda a:p(a[1:])+a[0]if a else 0")


LAST, POPPED, LISTS = "p=lambda a:a[-1]+0", "p=lambda a:a.pop()", [[[1, 2]], [[4]]]


@pytest.mark.parametrize(
    ("setting", "is_allowed"),
    [("", False), ("may_change_arguments = true", True), ('venue = "google-2025"', True)],
)
def test_a_list_is_changed_only_where_that_is_allowed(repo, setting, is_allowed):
    repo.write("golf.toml", setting)
    with gathered(function(repo, LAST, LISTS)) as evidence:
        assert passes(evidence, POPPED) == is_allowed


def test_a_list_may_be_changed_just_as_the_original_changed_it(repo):
    with gathered(function(repo, "p=lambda a:a.sort()or a[-1]", [[[3, 1, 2]]])) as evidence:
        assert passes(evidence, "p=lambda a:a.sort()or max(a)")
        assert passes(evidence, "p=max")
        assert not passes(evidence, "p=lambda a:a.sort()or a.pop()")


def test_nothing_may_be_left_for_the_next_call(repo):
    """Here what is left changes no answer until the thousandth call."""
    with gathered(function(repo, "p=lambda n:n", [[1], [2]])) as evidence:
        assert passes(evidence, "p=lambda n,A=[]:n+len(A)//999")
        assert not passes(evidence, "p=lambda n,A=[]:A.append(n)or n+len(A)//999")


def test_a_function_that_keeps_a_cache_is_still_shortened(repo):
    reference = "known = {}\ndef p(number):\n    return known.setdefault(number, number * 3)"
    assert defined(shortened(function(repo, reference, [[1], [2]])))(5) == 15


def test_infinities_are_among_the_inputs(repo):
    reference = "p=lambda a:sum(isinstance(t,float)for t in a)"
    with gathered(function(repo, reference, [[[1.5, "a"]], [[2.0, 0.5, "b"]]]), 2) as evidence:
        assert any(math.inf in each.input.args[0] for each in evidence.pool.samples)
