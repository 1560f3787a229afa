"""Print each command-line argument, a number from 1 to 3999, in Roman numerals."""

import re
import sys

LARGEST = 3999
MOST_ARGUMENTS = 3999
SYMBOLS = {
    "M": 1000,
    "CM": 900,
    "D": 500,
    "CD": 400,
    "C": 100,
    "XC": 90,
    "L": 50,
    "XL": 40,
    "X": 10,
    "IX": 9,
    "V": 5,
    "IV": 4,
    "I": 1,
}


def roman(number: int) -> str:
    """The numeral made by taking the largest symbol that fits, again and again."""
    numeral = ""
    for symbol, value in SYMBOLS.items():
        times, number = divmod(number, value)
        numeral += symbol * times
    return numeral


def parse(arguments: list[str]) -> list[int]:
    """The numbers that the arguments spell."""
    if not 1 <= len(arguments) <= MOST_ARGUMENTS:
        raise ValueError(f"expected 1 to {MOST_ARGUMENTS} arguments, got {len(arguments)}")
    for place, argument in enumerate(arguments, 1):
        if not re.fullmatch("[1-9][0-9]{0,3}", argument) or int(argument) > LARGEST:
            raise ValueError(f"argument {place} is not a plain number from 1 to {LARGEST}")
    return [int(argument) for argument in arguments]


def main() -> None:
    try:
        numbers = parse(sys.argv[1:])
    except ValueError as fault:
        sys.exit(f"roman_numerals: {fault}")
    for number in numbers:
        print(roman(number))


if __name__ == "__main__":
    main()
