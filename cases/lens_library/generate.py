"""Steps on few or many labels, which seldom or always take a lens out."""

import random

from hypothesis import strategies as st

CONSONANTS = "bcdfghjklmnpqrstvwxz"


def steps(count: int, removals: float, seed: int) -> str:
    chance = random.Random(seed)
    labels = ["".join(chance.choices(CONSONANTS, k=chance.randint(2, 6))) for _ in range(count)]
    ends = ("-" if chance.random() < removals else f"={chance.randint(1, 9)}" for _ in range(4000))
    return ",".join(chance.choice(labels) + end for end in ends)


COUNTS = st.sampled_from([500, 1, 20, 4000])
inputs = st.builds(steps, COUNTS, st.sampled_from([0.4, 0, 0.9, 1]), st.integers(0, 2**16))
