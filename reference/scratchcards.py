"""Score a pile of scratchcards, and count the copies that they win."""

import re
import sys

FEWEST_CARDS, MOST_CARDS = 180, 220
WINNING, HELD = 10, 25
NUMBER = "(?: [1-9][0-9]|  [1-9])"


def score(matches: int) -> int:
    return 1 << (matches - 1) if matches else 0


def cards_in_the_end(pile: list[int]) -> int:
    """The pile gives each card's matches."""
    copies = [1] * len(pile)
    for card, matches in enumerate(pile):
        for won in range(card + 1, min(card + 1 + matches, len(pile))):
            copies[won] += copies[card]
    return sum(copies)


def matches_on(line: str, card: int) -> int:
    sides = re.fullmatch(rf"Card {card:3}:({NUMBER}{{{WINNING}}}) \|({NUMBER}{{{HELD}}})", line)
    if not sides:
        raise ValueError(f"line {card}: expected card {card}, with {WINNING} and {HELD} numbers")
    winning, held = (set(side.split()) for side in sides.groups())
    if (len(winning), len(held)) != (WINNING, HELD):
        raise ValueError(f"line {card}: a number stands twice on one side")
    return len(winning & held)


def parse(text: str) -> list[int]:
    lines = text.split("\n")
    if not FEWEST_CARDS <= len(lines) <= MOST_CARDS:
        raise ValueError(f"expected {FEWEST_CARDS} to {MOST_CARDS} lines, got {len(lines)}")
    return [matches_on(line, card) for card, line in enumerate(lines, 1)]


def main() -> None:
    try:
        pile = parse(sys.stdin.read().removesuffix("\n"))
    except ValueError as fault:
        sys.exit(f"scratchcards: {fault}")
    print(sum(map(score, pile)))
    print(cards_in_the_end(pile))


if __name__ == "__main__":
    main()
