"""Few or many towels, and designs that are laid from them, some with a letter changed."""

import random

from hypothesis import strategies as st


def design(towels: list[str], longest: int, chance: random.Random) -> str:
    letters, length = "", chance.randint(40, longest)
    while len(letters) < length:
        letters += chance.choice(towels)
    if chance.random() < 0.3:
        at = chance.choice([0, length - 1, chance.randrange(length)])
        letters = letters[:at] + chance.choice("wubrg") + letters[at + 1 :]
    return letters[:length]


def puzzle(count: int, letters: str, longest: int, seed: int) -> str:
    chance = random.Random(seed)
    drawn = ("".join(chance.choices(letters, k=chance.randint(1, 8))) for _ in range(3 * count))
    towels = list(dict.fromkeys(drawn))[:count]
    designs = (design(towels, longest, chance) for _ in range(400))
    return ", ".join(towels) + "\n\n" + "\n".join(designs)


SEEDS = st.integers(0, 2**16)
COUNTS = st.integers(1, 30) | st.integers(1, 500)
LETTERS = st.sampled_from(["wu", "wubrg", "w", "brg"])
inputs = st.builds(puzzle, COUNTS, LETTERS, st.sampled_from([41, 60]), SEEDS)
