"""Print those command-line arguments, each a hand of 14 mahjong tiles, that are complete."""

import sys
from collections import Counter

MOST_ARGUMENTS = 200
HAND_SIZE = 14
MOST_ALIKE = 4

TILES = "".join(map(chr, range(0x1F000, 0x1F022)))
HONOURS, SUITS = TILES[:7], (TILES[7:16], TILES[16:25], TILES[25:])
ORPHANS = {*HONOURS, *(suit[0] for suit in SUITS), *(suit[-1] for suit in SUITS)}
RUNS = [suit[start : start + 3] for suit in SUITS for start in range(7)]
SETS = [Counter(tiles) for tiles in RUNS + [3 * tile for tile in TILES]]

Tiles = Counter[str]


def is_all_sets(tiles: Tiles) -> bool:
    """Can the tiles be split into sets? If so, one of those holds the lowest tile."""
    if not tiles:
        return True
    lowest = min(tiles)
    return any(is_all_sets(tiles - one) for one in SETS if lowest in one and one <= tiles)


def is_pair_and_sets(hand: Tiles) -> bool:
    return any(is_all_sets(hand - Counter(2 * tile)) for tile in hand if hand[tile] >= 2)


def is_seven_pairs(hand: Tiles) -> bool:
    return set(hand.values()) == {2}


def is_thirteen_orphans(hand: Tiles) -> bool:
    return set(hand) == ORPHANS


def is_complete(hand: Tiles) -> bool:
    return is_pair_and_sets(hand) or is_seven_pairs(hand) or is_thirteen_orphans(hand)


def check(hands: list[str]) -> None:
    """Raise ValueError unless these are hands that could be dealt."""
    if not 1 <= len(hands) <= MOST_ARGUMENTS:
        raise ValueError(f"expected 1 to {MOST_ARGUMENTS} arguments, got {len(hands)}")
    for place, hand in enumerate(hands, 1):
        if len(hand) != HAND_SIZE or not set(hand) <= set(TILES):
            raise ValueError(f"argument {place} is not {HAND_SIZE} tiles from U+1F000 to U+1F021")
        if max(Counter(hand).values()) > MOST_ALIKE:
            raise ValueError(f"argument {place} has more than {MOST_ALIKE} tiles alike")


def main() -> None:
    hands = sys.argv[1:]
    try:
        check(hands)
    except ValueError as fault:
        sys.exit(f"mahjong: {fault}")
    for hand in hands:
        if is_complete(Counter(hand)):
            print(hand)


if __name__ == "__main__":
    main()
