"""Find which games of cubes were possible, and the fewest cubes that each needed."""

import re
import sys
from math import prod

Highest = dict[str, int]  # a game's highest count of each colour

GAMES, MOST_HANDFULS = 100, 6
IN_THE_BAG = {"red": 12, "green": 13, "blue": 14}
CUBES = re.compile(r"([1-9]|1[0-9]|20) (red|green|blue)")


def is_possible(game: Highest) -> bool:
    return all(game[colour] <= count for colour, count in IN_THE_BAG.items())


def handful_from(text: str, number: int) -> dict[str, int]:
    handful = {}
    for part in text.split(", "):
        if not (cubes := CUBES.fullmatch(part)) or cubes[2] in handful:
            raise ValueError(f"line {number}: {part!r} is not 1 to 20 cubes of a new colour")
        handful[cubes[2]] = int(cubes[1])
    return handful


def game_from(line: str, number: int) -> Highest:
    heading, _, rest = line.partition(": ")
    if heading != f"Game {number}":
        raise ValueError(f"line {number}: expected game {number}")
    handfuls = [handful_from(each, number) for each in rest.split("; ")]
    highest = {colour: max(each.get(colour, 0) for each in handfuls) for colour in IN_THE_BAG}
    if len(handfuls) > MOST_HANDFULS or not all(highest.values()):
        raise ValueError(f"line {number}: expected all colours, in up to {MOST_HANDFULS} handfuls")
    return highest


def parse(text: str) -> list[Highest]:
    lines = text.split("\n")
    if len(lines) != GAMES:
        raise ValueError(f"expected {GAMES} lines, got {len(lines)}")
    return [game_from(line, number) for number, line in enumerate(lines, 1)]


def main() -> None:
    try:
        games = parse(sys.stdin.read().removesuffix("\n"))
    except ValueError as fault:
        sys.exit(f"cube_game: {fault}")
    print(sum(number for number, game in enumerate(games, 1) if is_possible(game)))
    print(sum(prod(game.values()) for game in games))


if __name__ == "__main__":
    main()
