"""The search finds what golfers find, and holds back where its inputs are blind."""

import pytest

from golfkit.shorten.edits.proposer import Trust
from shorten.bench import defined, function, program, searched

pytestmark = pytest.mark.filterwarnings("ignore:invalid")


def test_a_loop_becomes_a_lambda(repo):
    reference = "def p(xs):\n t=0\n for x in xs:\n  if x%3==0:t+=1\n return t"
    best = searched(function(repo, reference, [[[1, 3]], [[6, 9, 2]]]), candidates=150)
    assert best.size <= len("p=lambda a:sum(b%3<1for b in a)")
    assert [defined(best.text)(xs) for xs in ([], [-3, 0, 4], [7])] == [0, 2, 0]


def test_the_search_passes_through_a_step_that_saves_nothing(repo):
    reference = "a,b=input(),input();print(a+b)"
    best = searched(program(repo, reference, "12\n", stdin="1\n2\n"), candidates=30)
    assert best.text == "print(input()+input())"
    assert any(state.is_detour for state in best.lineage())


def test_a_branch_that_no_input_takes_is_kept(repo):
    reference = "def p(a):\n if a*7+3==a//2*13+a%2*6+999:return-5\n return a+a"
    best = searched(function(repo, reference, [[1], [2]]), candidates=600)
    rare = [n for n in range(3000) if defined(reference)(n) == -5]
    assert rare
    assert [defined(best.text)(n) for n in rare] == [-5] * len(rare)


def test_a_limit_that_no_input_reaches_is_kept(repo):
    best = searched(function(repo, "p=lambda s:min(len(s)*len(s),7654321)", [["a"], ["abc"]]), 400)
    assert defined(best.text)("a" * 5000) == 7654321


def test_without_a_generator_the_meaning_is_kept(repo):
    reference = "number=int(input())\nif number<0:number=-number\nprint(number)"
    best = searched(program(repo, reference, "3\n", stdin="3\n"), candidates=200)
    assert best.size < len(reference)
    assert {state.trust for state in best.lineage()} == {Trust.KEEPS_MEANING}
    assert repo.verdict(best.text, "4\n", stdin="-4\n", name="task").passed


def test_a_hand_written_loop_becomes_the_builtin(repo):
    reference = "def p(a):\n b=[];a=a[:]\n while a:m=min(a);a.remove(m);b.append(m)\n return b"
    best = searched(function(repo, reference, [[[3, 1, 2]], [[5, -4]]]), candidates=300)
    assert "sorted" in best.text
    assert defined(best.text)([9, -1, 9, 0]) == [-1, 0, 9, 9]


def test_a_table_that_never_changes_is_worked_out(repo):
    reference = "p=lambda n:[k*k+35 for k in range(9)if k%7-3 if k%5-4][n%7]"
    best = searched(function(repo, reference, [[1], [9]]), candidates=300)
    assert "range" not in best.text
    assert [*map(defined(best.text), range(7))] == [*map(defined(reference), range(7))]
