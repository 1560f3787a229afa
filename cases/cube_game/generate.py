"""Games whose counts lie in a range, often close to what the bag holds."""

import random

from hypothesis import strategies as st

COLOURS = ["red", "green", "blue"]


def game(counts: range, chance: random.Random) -> str:
    handfuls: list[list[str]] = []
    while len({colour for each in handfuls for colour in each}) < len(COLOURS):
        sizes = (chance.randint(1, 3) for _ in range(chance.randint(1, 6)))
        handfuls = [chance.sample(COLOURS, size) for size in sizes]
    shown = (", ".join(f"{chance.choice(counts)} {name}" for name in each) for each in handfuls)
    return "; ".join(shown)


def games(counts: range, seed: int) -> str:
    chance = random.Random(seed)
    return "\n".join(f"Game {number}: {game(counts, chance)}" for number in range(1, 101))


SEEDS = st.integers(0, 2**16)
COUNTS = st.sampled_from([range(1, 21), range(11, 16), range(1, 16), range(1, 3), range(19, 21)])
inputs = st.builds(games, COUNTS, SEEDS)
