"""Count the ways to make designs from towels laid end to end."""

import re
import sys

MOST_TOWELS, LONGEST_TOWEL, DESIGNS = 500, 8, 400


def ways_to_make(design: str, towels: set[str]) -> int:
    ways = [1]  # to make the first so many letters
    for end in range(1, len(design) + 1):
        starts = range(max(0, end - LONGEST_TOWEL), end)
        ways.append(sum(ways[start] for start in starts if design[start:end] in towels))
    return ways[-1]


def parse(text: str) -> tuple[set[str], list[str]]:
    first, _, rest = text.partition("\n\n")
    towels, designs = first.split(", "), rest.split("\n")
    if not all(re.fullmatch(f"[wubrg]{{1,{LONGEST_TOWEL}}}", each) for each in towels):
        raise ValueError(f"line 1: expected towels of 1 to {LONGEST_TOWEL} letters of wubrg")
    if not len(set(towels)) == len(towels) <= MOST_TOWELS:
        raise ValueError(f"line 1: expected up to {MOST_TOWELS} different towels")
    if len(designs) != DESIGNS:
        raise ValueError(f"expected {DESIGNS} designs, got {len(designs)}")
    for number, design in enumerate(designs, 3):
        if not re.fullmatch("[wubrg]{40,60}", design):
            raise ValueError(f"line {number}: expected 40 to 60 letters of wubrg")
    return set(towels), designs


def main() -> None:
    try:
        towels, designs = parse(sys.stdin.read().removesuffix("\n"))
    except ValueError as fault:
        sys.exit(f"towel_patterns: {fault}")
    ways = [ways_to_make(design, towels) for design in designs]
    print(sum(map(bool, ways)))
    print(sum(ways))


if __name__ == "__main__":
    main()
