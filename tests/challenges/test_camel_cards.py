"""Camel Cards: the reference against hands ranked by the statement, and its refusals."""

import pytest

from support import refusal, run_reference

# The same hands from the weakest up, with a comma between types: as dealt, and with jokers.
AS_DEALT = "J2345 AKQT9, J2234 JJ234 KKQT9, 22334 J2233, TTT98 JJJ23, 33322, AAAAK, 22222 JJJJJ"
WITH_JOKERS = "AKQT9, J2345 KKQT9, 22334, JJ234 J2234 TTT98, J2233 33322, JJJ23 AAAAK, JJJJJ 22222"
REFUSALS = {
    "nothing": ("", "line 1: a hand"),
    "four cards": ("2345 1\n", "line 1: a hand"),
    "foreign card": ("23456 1\n12345 1\n", "line 2: a hand"),
    "no bid": ("23456\n", "line 1: a bid"),
    "bid of zero": ("23456 0\n", "line 1: a bid"),
    "bid too high": ("23456 1001\n", "line 1: a bid"),
    "repeated hand": ("23456 1\n23456 2\n", "line 2: 23456 has been dealt"),
    "too many hands": ("23456 1\n" * 1001, "got 1001"),
}


def run(text):
    return run_reference("camel_cards", stdin=text)


def test_hands_take_the_ranks_that_the_statement_gives():
    rankings = [ranking.replace(",", "").split() for ranking in (AS_DEALT, WITH_JOKERS)]
    bids = {hand: place**2 for place, hand in enumerate(sorted(rankings[0]), 1)}
    totals = [sum(rank * bids[hand] for rank, hand in enumerate(hands, 1)) for hands in rankings]
    result = run("".join(f"{hand} {bid}\n" for hand, bid in bids.items()))
    assert result.stdout.split() == [str(total) for total in totals]


@pytest.mark.parametrize("name", REFUSALS)
def test_a_bad_game_is_refused_in_one_line(name):
    text, cause = REFUSALS[name]
    assert cause in refusal("camel_cards", stdin=text)
