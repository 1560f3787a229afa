"""Piles whose cards have few matches, or many, or any number."""

import random

from hypothesis import strategies as st


def card(number: int, matches: int, chance: random.Random) -> str:
    drawn = [f"{each:3}" for each in chance.sample(range(1, 100), 35 - matches)]
    held = chance.sample(drawn[10 - matches :], 25)
    return f"Card {number:3}:{''.join(drawn[:10])} |{''.join(held)}"


def pile(size: int, matches: list[int], seed: int) -> str:
    chance = random.Random(seed)
    return "\n".join(card(number + 1, chance.choice(matches), chance) for number in range(size))


SEEDS = st.integers(0, 2**16)
MATCHES = st.lists(st.integers(0, 10) | st.sampled_from([0, 10]), min_size=1, max_size=6)
inputs = st.builds(pile, st.integers(180, 220), MATCHES, SEEDS)
