"""Print those command-line arguments, each a card number, that pass the Luhn check."""

import re
import sys

MOST_ARGUMENTS = 200
CARD = re.compile("[0-9]{4}( [0-9]{4}){3}")


def doubled(digit: int) -> int:
    """The sum of the digits of twice this digit."""
    return sum(divmod(2 * digit, 10))


def passes_luhn(card: str) -> bool:
    """With every other digit doubled, from the first on, is the total a multiple of 10?"""
    digits = [int(digit) for digit in card.replace(" ", "")]
    total = sum(map(doubled, digits[0::2])) + sum(digits[1::2])
    return total % 10 == 0


def parse(arguments: list[str]) -> list[str]:
    """The arguments, if each has the form of a card number."""
    if not 1 <= len(arguments) <= MOST_ARGUMENTS:
        raise ValueError(f"expected 1 to {MOST_ARGUMENTS} arguments, got {len(arguments)}")
    for place, argument in enumerate(arguments, 1):
        if not CARD.fullmatch(argument):
            raise ValueError(f"argument {place} is not four groups of four digits")
    return arguments


def main() -> None:
    try:
        cards = parse(sys.argv[1:])
    except ValueError as fault:
        sys.exit(f"card_numbers: {fault}")
    for card in filter(passes_luhn, cards):
        print(card)


if __name__ == "__main__":
    main()
