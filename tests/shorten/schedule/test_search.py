"""The search finds what golfers find, and holds back where its inputs are blind."""

from dataclasses import replace

import pytest

from golfkit.report.shortening import shortening_lines
from golfkit.shorten.evidence.trust import Trust
from golfkit.shorten.rewrites.catalogue import catalogue
from golfkit.shorten.schedule import ways
from shorten.bench import defined, function, program, shorten, shortened
from shorten.proposals import printed

pytestmark = pytest.mark.filterwarnings("ignore:invalid")

FIZZ_BUZZ = """
for number in range(1, 101):
    if number % 15 == 0:
        print("FizzBuzz")
    elif number % 3 == 0:
        print("Fizz")
    elif number % 5 == 0:
        print("Buzz")
    else:
        print(number)
"""


def test_a_loop_becomes_a_lambda(repo):
    reference = "def p(xs):\n t=0\n for x in xs:\n  if x%3==0:t+=1\n return t"
    result = shortened(function(repo, reference, [[[1, 3]], [[6, 9, 2]]]), 1000)
    assert len(result) <= len("p=lambda a:sum(b%3<1for b in a)")
    assert [defined(result)(xs) for xs in ([], [-3, 0, 4], [7])] == [0, 2, 0]


@pytest.mark.slow
def test_a_plain_fizz_buzz_meets_the_familiar_tricks(repo):
    result = shortened(program(repo, FIZZ_BUZZ, printed(FIZZ_BUZZ)), 6000)
    assert len(result) <= 59
    assert printed(result) == printed(FIZZ_BUZZ)


def test_the_search_passes_through_a_step_that_saves_nothing(repo):
    best = shorten(
        program(repo, "a,b=input(),input();print(a+b)", "12\n", "1\n2\n")
    ).shorter.version
    assert best.text == "print(input()+input())"
    assert any(each.is_detour for each in best.lineage())


@pytest.mark.slow
def test_a_branch_that_no_input_takes_is_kept(repo):
    reference = "def p(a):\n if a*7+3==a//2*13+a%2*6+999:return-5\n return a+a"
    result = shortened(function(repo, reference, [[1], [2]]), 1400)
    rare = [n for n in range(3000) if defined(reference)(n) == -5]
    assert rare
    assert [defined(result)(n) for n in rare] == [-5] * len(rare)


@pytest.mark.slow
def test_a_limit_that_no_input_reaches_is_kept(repo):
    challenge = function(repo, "p=lambda s:min(len(s)*len(s),7654321)", [["a"], ["abc"]])
    assert defined(shortened(challenge, 1000))("a" * 5000) == 7654321


def test_without_a_generator_the_meaning_is_kept(repo):
    reference = "number=int(input())\nif number<0:number=-number\nprint(number)"
    best = shorten(program(repo, reference, "3\n", stdin="3\n"), 200).shorter.version
    assert best.boldest() is Trust.KEEPS_MEANING
    assert repo.verdict(best.text, "4\n", stdin="-4\n", name="task").passed


@pytest.mark.slow
def test_a_hand_written_loop_becomes_the_builtin(repo):
    reference = "def p(a):\n b=[];a=a[:]\n while a:m=min(a);a.remove(m);b.append(m)\n return b"
    result = shortened(function(repo, reference, [[[3, 1, 2]], [[5, -4]]]), 8000)
    assert "sorted" in result
    assert defined(result)([9, -1, 9, 0]) == [-1, 0, 9, 9]


def test_a_table_that_never_changes_is_worked_out(repo):
    reference = "p=lambda n:[k*k+35 for k in range(9)if k%7-3 if k%5-4][n%7]"
    result = shortened(function(repo, reference, [[1], [9]]), 800)
    assert "range" not in result
    assert [*map(defined(result), range(7))] == [*map(defined(reference), range(7))]


def test_an_error_in_one_rewrite_costs_only_that_rewrite_and_is_reported(repo, monkeypatch):
    broken = replace(catalogue()["shorten names"], propose=lambda program: [1 / 0])
    monkeypatch.setattr(ways, "catalogue", lambda: catalogue() | {broken.name: broken})
    challenge = program(repo, "number=input()\nprint(number)", "3\n", stdin="3\n")
    result = shorten(challenge)
    assert result.shorter.source == b"print(input())"
    (line,) = [each for each in shortening_lines(challenge, result) if "broke down" in each]
    assert '"shorten names"' in line
    assert "ZeroDivisionError" in line
