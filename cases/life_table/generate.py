"""Life fields under every rule, with empty and full lists of digits coming up often."""

from hypothesis import strategies as st

from life.generate import runs

DIGITS = "012345678"


def chosen_digits(mask: int) -> str:
    """The digits whose bits are set in the mask."""
    return "".join(digit for digit in DIGITS if mask >> int(digit) & 1)


FULL = 2 ** len(DIGITS) - 1
digit_lists = st.one_of(st.integers(0, FULL), st.sampled_from([0, 1, FULL])).map(chosen_digits)

inputs = st.builds("B{}/S{}\n{}".format, digit_lists, digit_lists, runs())
