"""Lines of digits, their names, names that overlap or are cut short, and other letters."""

import random
import string

from hypothesis import strategies as st

NAMES = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
NEAR_MISSES = [piece for name in NAMES for piece in (name[1:], name[:-1])]


def line(pieces: list[str], chance: random.Random) -> str:
    chosen = [*chance.choices(pieces, k=chance.randint(0, 11)), chance.choice("123456789")]
    return "".join(chance.sample(chosen, len(chosen)))


def document(names: int, near_misses: int, letters: int, seed: int) -> str:
    pieces = [*"19", *NAMES * names, *NEAR_MISSES * near_misses, *string.ascii_lowercase * letters]
    chance = random.Random(seed)
    return "\n".join(line(pieces, chance) for _ in range(1000))


SHARES = st.sampled_from([1, 4, 0])
inputs = st.builds(document, SHARES, SHARES, SHARES, st.integers(0, 2**16))
