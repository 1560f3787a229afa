"""Steady reports with some numbers spoilt, often at the ends of the range."""

import random

from hypothesis import strategies as st


def report(spoilt: int, chance: random.Random) -> str:
    numbers, sign = [chance.choice([1, 99, chance.randint(1, 99)])], chance.choice([1, -1])
    for _ in range(chance.randint(4, 7)):
        numbers.append(numbers[-1] + sign * chance.randint(1, 3))
    for at in chance.sample(range(len(numbers)), chance.randint(0, spoilt)):
        numbers[at] += chance.choice([chance.randint(-4, 4), chance.randint(-99, 99)])
    return " ".join(str((each - 1) % 99 + 1) for each in numbers[:: chance.choice([1, -1])])


def reports(spoilt: int, seed: int) -> str:
    chance = random.Random(seed)
    return "\n".join(report(spoilt, chance) for _ in range(1000))


inputs = st.builds(reports, st.integers(0, 4), st.integers(0, 2**16))
