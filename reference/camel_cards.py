"""Total the winnings of hands of Camel Cards, first as dealt and then with J as a joker."""

import re
import sys
from collections import Counter
from collections.abc import Callable

Hand = str
Type = list[int]  # the counts of like cards, largest first: a stronger type compares greater
Strength = tuple[Type, list[int]]

CARDS = "23456789TJQKA"
JOKER, CARDS_WITH_JOKER = "J", "J23456789TQKA"
MOST_HANDS = 1000
HIGHEST_BID = 1000


def hand_type(hand: Hand) -> Type:
    """The hand's type, such as [3, 2] for a full house."""
    return sorted(Counter(hand).values(), reverse=True)


def strength(hand: Hand) -> Strength:
    """The hand's type, and then its cards as written."""
    return hand_type(hand), [CARDS.index(card) for card in hand]


def strength_with_jokers(hand: Hand) -> Strength:
    """The best type that the jokers can make, which they do by all standing for the same card."""
    best_type = max(hand_type(hand.replace(JOKER, card)) for card in hand)
    return best_type, [CARDS_WITH_JOKER.index(card) for card in hand]


def winnings(bids: dict[Hand, int], rule: Callable[[Hand], Strength]) -> int:
    """The sum of each hand's rank times its bid, the weakest by the rule having rank 1."""
    return sum(rank * bids[hand] for rank, hand in enumerate(sorted(bids, key=rule), 1))


def parse(text: str) -> dict[Hand, int]:
    """The bid on each hand."""
    lines = text.removesuffix("\n").split("\n")
    if len(lines) > MOST_HANDS:
        raise ValueError(f"expected at most {MOST_HANDS} lines, got {len(lines)}")
    bids: dict[Hand, int] = {}
    for number, line in enumerate(lines, 1):
        hand, _, bid = line.partition(" ")
        if len(hand) != 5 or set(hand) - set(CARDS):
            raise ValueError(f"line {number}: a hand is five cards from {CARDS}")
        if not re.fullmatch("[1-9][0-9]{0,3}", bid) or int(bid) > HIGHEST_BID:
            raise ValueError(f"line {number}: a bid is a plain number from 1 to {HIGHEST_BID}")
        if hand in bids:
            raise ValueError(f"line {number}: {hand} has been dealt already")
        bids[hand] = int(bid)
    return bids


def main() -> None:
    try:
        bids = parse(sys.stdin.read())
    except ValueError as fault:
        sys.exit(f"camel_cards: {fault}")
    print(winnings(bids, strength))
    print(winnings(bids, strength_with_jokers))


if __name__ == "__main__":
    main()
