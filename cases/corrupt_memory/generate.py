"""Memory with few or many switches, and with noise that nearly makes an instruction."""

import random
import string

from hypothesis import strategies as st

PRODUCT, SWITCHES = "mul({},{})", ["do()", "don't()"]
BROKEN = ["mul({},{}", "mul({},{}]", "mul[{},{})", "mul({}, {})", "mul ({},{})", "mul({}*{})"]
WORDS = ["who({},{})", "what()", "select()", "n't", "d_", "mul({},", "){}", "mul({})"]


def piece(kinds: list[str], chance: random.Random) -> str:
    if (kind := chance.choice(kinds)) == "punctuation":
        return chance.choice(string.punctuation + " ")
    return kind.format(*(chance.randrange(1, 10 ** chance.randint(1, 3)) for _ in range(2)))


def memory(length: int, switches: int, products: int, seed: int) -> str:
    kinds = [*BROKEN, *WORDS, *["punctuation"] * 9, *[PRODUCT] * products, *SWITCHES * switches]
    chance = random.Random(seed)
    lines = ("".join(piece(kinds, chance) for _ in range(length)) for _ in range(6))
    return "\n".join(lines)


SEEDS = st.integers(0, 2**16)
LENGTHS = st.integers(1, 12) | st.just(300)
inputs = st.builds(memory, LENGTHS, st.sampled_from([0, 1, 9]), st.sampled_from([0, 3, 20]), SEEDS)
