"""Find the fewest presses that type five door codes through a chain of robots."""

import re
import sys
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

Key = str
Pad = tuple[str, ...]  # rows of keys, with a space for the gap
Place = tuple[int, int]  # row, column

DOOR_PAD = ("789", "456", "123", " 0A")
STEERING_PAD = (" ^A", "<v>")
STEPS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}
GAP = " "
CODES = 5
CHAINS = (2, 25)  # robots at steering pads


@cache
def presses(keys: str, pad: Pad, robots: int) -> int:
    """Your fewest presses to have `keys` typed on `pad`, at the end of a chain of `robots`.

    Whenever a robot presses a key, every arm behind it is on A. So each move from one key to
    the next can be chosen on its own.
    """
    if robots == 0:
        return len(keys)
    return sum(
        min(
            presses(route + "A", STEERING_PAD, robots - 1)
            for route in routes(place(start, pad), place(goal, pad), pad)
        )
        for start, goal in pairwise("A" + keys)
    )


def routes(here: Place, goal: Place, pad: Pad) -> Iterator[str]:
    """Every shortest string of arrows that steers an arm to the goal and avoids the gap."""
    if here == goal:
        yield ""
    for arrow, (down, right) in STEPS.items():
        there = (here[0] + down, here[1] + right)
        if distance(there, goal) < distance(here, goal) and there != place(GAP, pad):
            yield from (arrow + rest for rest in routes(there, goal, pad))


def place(key: Key, pad: Pad) -> Place:
    return next((y, row.index(key)) for y, row in enumerate(pad) if key in row)


def distance(a: Place, b: Place) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def complexity(code: str, chain: int) -> int:
    """The code's number times your fewest presses. One more robot stands at the door."""
    return int(code.removesuffix("A")) * presses(code, DOOR_PAD, chain + 1)


def parse(text: str) -> list[str]:
    """The codes, one from each line."""
    codes = text.removesuffix("\n").split("\n")
    if len(codes) != CODES:
        raise ValueError(f"expected {CODES} lines, got {len(codes)}")
    for number, code in enumerate(codes, 1):
        if not re.fullmatch("[0-9]{3}A", code):
            raise ValueError(f"line {number} is not three digits and an A")
    return codes


def main() -> None:
    try:
        codes = parse(sys.stdin.read())
    except ValueError as fault:
        sys.exit(f"keypad_robots: {fault}")
    for chain in CHAINS:
        print(sum(complexity(code, chain) for code in codes))


if __name__ == "__main__":
    main()
