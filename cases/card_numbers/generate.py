"""Calls of 1 to 200 card numbers, of which at least one passes, as code.golf requires."""

from hypothesis import strategies as st

DOUBLED = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9]


def card(body: str, error: int) -> str:
    """The 15 digits and a last one that leaves the Luhn total at `error` modulo 10."""
    total = sum(DOUBLED[int(digit)] for digit in body[::2]) + sum(map(int, body[1::2]))
    digits = body + str((error - total) % 10)
    return " ".join(digits[start : start + 4] for start in range(0, 16, 4))


def every_ending(body: str) -> list[str]:
    return [card(body, error) for error in range(10)]


# Few different digits make the extreme totals, and doubling first carries between 4 and 5.
bodies = st.integers(0, 10**15 - 1).map("{:015}".format) | st.one_of(
    [st.text(digits, min_size=15, max_size=15) for digits in ("0123456789", "09", "45", "0", "9")]
)
passing = st.builds(card, bodies, st.just(0))
cards = passing | st.builds(card, bodies, st.integers(1, 9))
mixed = st.builds(lambda one, rest: [one, *rest], passing, st.lists(cards, max_size=199))
longest = st.lists(bodies, min_size=20, max_size=20).map(
    lambda twenty: [number for body in twenty for number in every_ending(body)]
)
inputs = mixed.flatmap(st.permutations) | bodies.map(every_ending) | longest
