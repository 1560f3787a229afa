"""Print each command-line argument, a fraction a/b, as a decimal with its period in brackets."""

import re
import sys

MOST_ARGUMENTS = 200
FRACTION = re.compile("(0|[1-9][0-9]?)/([1-9][0-9]?)")


def decimal(numerator: int, denominator: int) -> str:
    """Long division, until nothing remains or a remainder comes round again."""
    whole, remainder = divmod(numerator, denominator)
    digits = ""
    places: dict[int, int] = {}  # Where the digits from each remainder begin.
    while remainder and remainder not in places:
        places[remainder] = len(digits)
        digit, remainder = divmod(10 * remainder, denominator)
        digits += str(digit)
    if remainder:
        start = places[remainder]
        digits = f"{digits[:start]}({digits[start:]})"
    return f"{whole}.{digits}" if digits else str(whole)


def parse(arguments: list[str]) -> list[tuple[int, int]]:
    """The numerator and denominator that each argument spells."""
    if not 1 <= len(arguments) <= MOST_ARGUMENTS:
        raise ValueError(f"expected 1 to {MOST_ARGUMENTS} arguments, got {len(arguments)}")
    fractions = []
    for place, argument in enumerate(arguments, 1):
        if not (match := FRACTION.fullmatch(argument)):
            raise ValueError(f"argument {place} is not a/b with a from 0 to 99 and b from 1 to 99")
        fractions.append((int(match[1]), int(match[2])))
    return fractions


def main() -> None:
    try:
        fractions = parse(sys.argv[1:])
    except ValueError as fault:
        sys.exit(f"repeating_decimals: {fault}")
    for numerator, denominator in fractions:
        print(decimal(numerator, denominator))


if __name__ == "__main__":
    main()
