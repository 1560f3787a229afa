"""Games of every length. Hands dealt from a few cards bring the rare types, and close ties."""

import random

from hypothesis import strategies as st

CARDS = "23456789TJQKA"
MOST_HANDS = 1000


def game(bids: dict[str, int]) -> str:
    return "".join(f"{hand} {bid}\n" for hand, bid in bids.items())


def dealt(size: int, variety: int, seed: int) -> dict[str, int]:
    """So many hands, each drawn from a joker and its own choice of so many cards."""
    chance = random.Random(seed)
    bids: dict[str, int] = {}
    while len(bids) < size:
        hand = "".join(chance.choices(["J", *chance.sample(CARDS, variety)], k=5))
        bids[hand] = chance.choice([1, 1000, chance.randint(1, 1000), chance.randint(1, 1000)])
    return bids


HANDS = st.sampled_from([CARDS, "2J", "2JA", "9TJQ"]).flatmap(
    lambda cards: st.text(cards, min_size=5, max_size=5)
)
BIDS = st.integers(1, 1000) | st.just(1000)
SIZES = st.integers(1, MOST_HANDS) | st.just(MOST_HANDS)

inputs = st.one_of(
    st.dictionaries(HANDS, BIDS, min_size=1, max_size=20),
    st.builds(dealt, SIZES, st.integers(2, len(CARDS)), st.integers(0, 2**16)),
).map(game)
