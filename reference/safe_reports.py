"""Count the reports that rise or fall steadily, and those that nearly do."""

import re
import sys
from itertools import pairwise

Report = list[int]

REPORTS = 1000
RISING, FALLING = {1, 2, 3}, {-1, -2, -3}


def is_safe(report: Report) -> bool:
    steps = {later - earlier for earlier, later in pairwise(report)}
    return steps <= RISING or steps <= FALLING


def is_nearly_safe(report: Report) -> bool:
    """A safe report is also safe without its first number."""
    return any(is_safe(report[:at] + report[at + 1 :]) for at in range(len(report)))


def parse(text: str) -> list[Report]:
    lines = text.split("\n")
    if len(lines) != REPORTS:
        raise ValueError(f"expected {REPORTS} lines, got {len(lines)}")
    for number, line in enumerate(lines, 1):
        if not re.fullmatch("[1-9][0-9]?( [1-9][0-9]?){4,7}", line):
            raise ValueError(f"line {number}: expected 5 to 8 numbers from 1 to 99")
    return [[int(word) for word in line.split()] for line in lines]


def main() -> None:
    try:
        reports = parse(sys.stdin.read().removesuffix("\n"))
    except ValueError as fault:
        sys.exit(f"safe_reports: {fault}")
    print(sum(map(is_safe, reports)))
    print(sum(map(is_nearly_safe, reports)))


if __name__ == "__main__":
    main()
