"""Guesses need inputs that make them matter."""

from itertools import islice
from random import Random

import pytest

from golfkit.budget import Budget
from golfkit.formats.case import Case, Input
from golfkit.inputs.infer_draw import read_hints
from golfkit.inputs.small import small_inputs
from golfkit.shorten.evidence.forcing import Forcing
from golfkit.shorten.evidence.literals import is_fitted
from golfkit.shorten.share import Share
from shorten.bench import ENDLESS, function, gathered, passes, program

pytestmark = pytest.mark.filterwarnings("ignore:invalid")

LINES = "p=lambda g:all(sum(r)==sum(g[0])for r in g+[*zip(*g)])and "
FALLING, RISING = (f"sum(r[{index}]for i,r in enumerate(g))" for index in ("i", "~i"))
MAGIC = f"{LINES}{FALLING}==sum(g[0])=={RISING}"
SQUARES = [[[2, 7, 6], [9, 5, 1], [4, 3, 8]], [[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[1, 2], [2, 1]]]
HOUSE = "p=lambda d:d.sort()or len(d)==5 and d[0]==d[1]<d[3]==d[4]and d[2]in(d[0],d[4])"
HANDS = [[2, 2, 3, 3, 3], [1, 2, 3, 4, 6], [4, 4, 4, 4, 4]]


@pytest.mark.slow
def test_all_3_by_3_grids_over_three_values_come_up():
    cases = [Case("", Input(args=(SQUARES[0],)), True)]
    inputs = islice(small_inputs(cases, read_hints(b"", True), Random(1)), 150_000)
    cells = {tuple(cell for row in given.args[0] for cell in row) for given in inputs}
    assert sum(len(each) == 9 and {*each} <= {1, 2, 3} for each in cells) == 3**9


def test_short_checks_of_one_version_add_up_to_a_whole_one(repo):
    with gathered(function(repo, "p=lambda n:n+1", [[1], [5]]), 4) as evidence:
        pool = evidence.pool
        (last,) = pool.samples[-1].input.args
        wrong = f"p=lambda n:n+(n!={last})"
        checks = (pool.fault(wrong, Budget.counted(0)) for _ in pool.samples)
        assert next(checks) is None
        assert len(pool.samples) - 1 in checks


def test_forcing_the_other_conditions_shows_what_a_change_does(repo):
    with gathered(function(repo, MAGIC, [[each] for each in SQUARES]), 2) as evidence:
        evidence.pool.find_usual_answer()
        forcing = Forcing(evidence.pool)
        assert forcing.doubted(MAGIC, f"{LINES}{FALLING}=={RISING}")
        assert forcing.doubted(MAGIC, f"{LINES}{RISING}==sum(g[0])=={FALLING}") is None


@pytest.mark.parametrize(
    ("reference", "cases", "wrong"),
    [
        (MAGIC, SQUARES, f"{LINES}{FALLING}=={RISING}"),
        (HOUSE, HANDS, HOUSE.replace("5 and d[0]", "5!=d[0]")),
    ],
    ids=["magic square", "full house"],
)
@pytest.mark.slow
def test_small_inputs_and_near_misses_find_what_chance_misses(repo, reference, cases, wrong):
    with gathered(function(repo, reference, [[each] for each in cases])) as evidence:
        batches = islice(evidence.gatherer.batches(Random(1), Share()), 100)
        assert any(not passes(evidence, wrong) for _ in batches)
        assert passes(evidence, reference)


@pytest.mark.parametrize(
    ("reference", "cases", "slower"),
    [
        (
            "import math\np=lambda n:n>1 and all(n%d for d in range(2,math.isqrt(n)+1))",
            [[7], [12], [97]],
            "p=lambda n:n>1 and all(n%d for d in range(2,n))",
        ),
        (
            "def p(a):\n top=max(a)\n return[top-n for n in a]",
            [[[1, 5]], [[4, 2, 9]]],
            "p=lambda a:[max(a)-n for n in a]",
        ),
    ],
    ids=["trial division", "a maximum in a loop"],
)
def test_a_version_that_is_slower_by_a_growing_factor_is_refuted(repo, reference, cases, slower):
    challenge = function(repo, reference, cases)
    with gathered(challenge) as evidence:
        assert passes(evidence, slower)
    with gathered(challenge, 3) as evidence:
        assert not passes(evidence, slower)
        assert passes(evidence, reference)


@pytest.mark.parametrize("kind", ["function", "program"])
def test_an_expression_is_worked_out_unless_it_fails_or_never_ends(repo, kind):
    is_function = kind == "function"
    challenge = function(repo, "p=abs", [[1]]) if is_function else program(repo, "print(1)", "1\n")
    with gathered(challenge) as evidence:
        evaluate = evidence.oracle.evaluate
        assert evaluate("1/0") is evaluate("sum(range(10**15))") is None
        assert evaluate("sorted('cab')") == ["a", "b", "c"]


def test_a_guess_that_the_quick_inputs_miss_is_stopped_before_it_is_built_on(repo):
    with gathered(function(repo, "p=lambda n:n%1009", [[1], [2000]]), 2) as evidence:
        oracle, budget = evidence.oracle, Budget.counted(ENDLESS)
        rare = (f"p=lambda n:n%1009+(n%1009=={n})" for n in range(20, 1009))
        missed = (each for each in rare if oracle.sift([each], budget) == [True])
        wrong = next(each for each in missed if not oracle.passes_refuters(each, oracle.version))
        assert oracle.sift([wrong], budget) == [False]


@pytest.mark.slow
def test_the_report_says_what_would_unlock_guesses(repo):
    reference = "p=lambda n:0<n==sum(d for d in range(1,n)if n%d==0)"
    function(repo, reference, [[6], [12], [28]])
    report = repo.golf("shorten", "f", "--tries", "1200", "--seed", "1").stdout
    assert "another answer than `False`" in report
    assert "cases/f/generate.py" in report


@pytest.mark.parametrize(("calls", "is_tested"), [([[1], [-1]], True), ([[1], [2]], False)])
def test_a_chain_that_guards_a_call_is_tested_once_it_has_gone_both_ways(repo, calls, is_tested):
    reference = "def p(n):a=[];0<n==a.append(n);return a"
    with gathered(function(repo, reference, calls)) as evidence:
        assert bool(evidence.pool.standard_gaps()) != is_tested


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("import re;re.findall('[a-z]+',s)", "import re;re.findall(r'\\w',s)"),
        ("c in'.,!?'", "c in'.0?'"),
    ],
)
def test_sampled_inputs_do_not_vouch_for_an_edit_to_a_pattern_or_a_list_of_marks(before, after):
    assert is_fitted(before, after)
    assert not is_fitted(before, before + " or 1")


@pytest.mark.parametrize("room", ["4**7", "9<<9", "999"])
def test_sampled_inputs_do_not_vouch_for_a_size_that_merely_outdoes_them(room):
    assert is_fitted("p=lambda a:[0]*len(a)", f"p=lambda a:[0]*({room})")
