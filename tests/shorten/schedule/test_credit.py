"""A guess may be tried on too few inputs, but it is kept only once it has met enough."""

import pytest

from golfkit.budget import Budget
from golfkit.shorten.evidence import gathering
from golfkit.shorten.shortening import Listener
from shorten.bench import defined, function, shorten

GUESS = len("p=lambda n:n+7")


@pytest.fixture
def challenge(repo, monkeypatch):
    """Its entry shrinks only by a guess, and its inputs come slowly."""
    monkeypatch.setattr(gathering, "BATCH", 25)
    function(repo, "p=lambda n:n+7", [[2], [5]], "p=lambda n:max(n,0)+7")
    repo.write(
        "cases/f/generate.py",
        "from hypothesis import strategies as st\ninputs = st.tuples(st.integers(0))\n",
    )
    return repo.challenge("f")


def test_a_guess_is_kept_once_the_rest_of_its_inputs_are_drawn(challenge):
    result = shorten(challenge, 600)
    assert (len(result.shorter.source), result.unproven) == (GUESS, None)
    assert defined(result.shorter.source)(1000) == 1007
    assert result.review.inputs > gathering.FEWEST_FOR_GUESSES / 2  # repeats count as well


def test_a_guess_is_given_up_if_ctrl_c_comes_before_them(challenge):
    budget = Budget.counted(600)
    listener = Listener(on_best=lambda size: size <= GUESS and budget.interrupt())
    result = shorten(challenge, budget=budget, listener=listener)
    assert (result.shorter, result.unproven) == (None, GUESS)
