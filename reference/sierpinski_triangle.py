"""Draw Sierpiński's triangle by marking the odd numbers in 16 rows of Pascal's."""

from math import comb

ROWS = 16
WIDTH = 2 * ROWS - 1


def pascal(row: int) -> list[int]:
    """A row of Pascal's triangle, whose top is row 0."""
    return [comb(row, place) for place in range(row + 1)]


def draw(numbers: list[int]) -> str:
    """A centred line with a mark for each odd number and a gap for each even one."""
    marks = ["▲" if number % 2 == 1 else " " for number in numbers]
    return " ".join(marks).center(WIDTH).rstrip()


def main() -> None:
    for row in range(ROWS):
        print(draw(pascal(row)))


if __name__ == "__main__":
    main()
