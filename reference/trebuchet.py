"""Add up the numbers made of each line's first and last digit."""

import re
import sys

LINES = 1000
NAMES = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
FIGURES = {str(digit): digit for digit in range(1, 10)}
FIGURES_AND_NAMES = FIGURES | {name: digit for digit, name in enumerate(NAMES, 1)}


def value(line: str, spellings: dict[str, int]) -> int:
    first = min((line.find(word), digit) for word, digit in spellings.items() if word in line)
    last = max((line.rfind(word), digit) for word, digit in spellings.items() if word in line)
    return 10 * first[1] + last[1]


def parse(text: str) -> list[str]:
    lines = text.split("\n")
    if len(lines) != LINES:
        raise ValueError(f"expected {LINES} lines, got {len(lines)}")
    for number, line in enumerate(lines, 1):
        if not re.fullmatch("[a-z1-9]{1,60}", line) or line.isalpha():
            raise ValueError(f"line {number}: expected up to 60 letters and digits, with a digit")
    return lines


def main() -> None:
    try:
        lines = parse(sys.stdin.read().removesuffix("\n"))
    except ValueError as fault:
        sys.exit(f"trebuchet: {fault}")
    for spellings in (FIGURES, FIGURES_AND_NAMES):
        print(sum(value(line, spellings) for line in lines))


if __name__ == "__main__":
    main()
