"""Print each command-line argument, a fraction such as 6/8, in its lowest terms."""

import re
import sys
from math import gcd

LARGEST = 250
MOST_ARGUMENTS = 200
FRACTION = re.compile("(0|[1-9][0-9]{0,2})/([1-9][0-9]{0,2})")

Fraction = tuple[int, int]


def lowest_terms(numerator: int, denominator: int) -> Fraction:
    """The equal fraction whose two parts have no common factor."""
    common = gcd(numerator, denominator)
    return numerator // common, denominator // common


def parse(arguments: list[str]) -> list[Fraction]:
    """The fractions that the arguments spell."""
    if not 1 <= len(arguments) <= MOST_ARGUMENTS:
        raise ValueError(f"expected 1 to {MOST_ARGUMENTS} arguments, got {len(arguments)}")
    fractions = []
    for place, argument in enumerate(arguments, 1):
        match = FRACTION.fullmatch(argument)
        if not match or max(map(int, match.groups())) > LARGEST:
            raise ValueError(
                f"argument {place} is not a/b with a from 0 to {LARGEST} and b from 1 to {LARGEST}"
            )
        fractions.append((int(match[1]), int(match[2])))
    return fractions


def main() -> None:
    try:
        fractions = parse(sys.argv[1:])
    except ValueError as fault:
        sys.exit(f"fractions: {fault}")
    for fraction in fractions:
        print(*lowest_terms(*fraction), sep="/")


if __name__ == "__main__":
    main()
