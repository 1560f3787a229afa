"""A guess may be tried on too few inputs, but it is kept only once it has met enough."""

import pytest

from golfkit.measure import BYTES
from golfkit.shorten.budget import Budget
from golfkit.shorten.evidence.evidence import gather
from golfkit.shorten.evidence.gathering import Gatherer
from golfkit.shorten.evidence.verifying import Verifier
from golfkit.shorten.finishing import Finish
from golfkit.shorten.objective import Objective
from golfkit.shorten.search.turns import Search
from golfkit.shorten.shortening import shorten
from golfkit.shorten.tuning import FEWEST_FOR_GUESSES
from shorten.bench import defined, function

GUESS = len("p=lambda n:n+7")


@pytest.fixture
def challenge(repo, monkeypatch):
    """Its entry shrinks only by a guess, and its first inputs are few, as if they were slow."""

    def draw_few(gatherer):
        gatherer.wanted = FEWEST_FOR_GUESSES
        gatherer.draw(gatherer.budget.end, 20)

    monkeypatch.setattr(Gatherer, "draw_first", draw_few)
    function(repo, "p=lambda n:n+7", [[2], [5]], "p=lambda n:max(n,0)+7")
    repo.write(
        "cases/f/generate.py",
        "from hypothesis import strategies as st\ninputs = st.tuples(st.integers(0))\n",
    )
    return repo.challenge("f")


def test_a_guess_is_kept_once_the_rest_of_its_inputs_are_drawn(challenge):
    budget, entry = Budget(3600), challenge.shortest_entry()
    with gather(challenge, entry, budget, 1) as evidence:
        evidence.is_on_credit = True
        objective = Objective(challenge, entry, evidence.start.text, BYTES, 1)
        search = Search(objective.root, evidence, "p", budget, 1, lambda size: None, (60, 60))
        search.run(budget.end, enough=GUESS + 1)
        assert evidence.lacks_only_inputs
        finish = Finish(
            search, evidence, Verifier(challenge, frozenset()), budget, objective, print
        )
        shorter = finish.best(0)
    assert (len(shorter.source), finish.unproven) == (GUESS, None)
    assert defined(shorter.source)(1000) == 1007
    assert shorter.verified.generated >= FEWEST_FOR_GUESSES


def test_a_guess_is_given_up_if_ctrl_c_comes_before_them(challenge):
    budget = Budget(20)

    def stop_at_guess(size):
        if size <= GUESS:
            budget.interrupt()

    result = shorten(challenge, budget, 1, entry=challenge.shortest_entry(), on_best=stop_at_guess)
    assert (result.shorter, result.unproven) == (None, GUESS)
