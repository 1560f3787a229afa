"""Print the first twenty rows of Pascal's triangle."""

from itertools import pairwise

ROWS = 20


def row_below(row: list[int]) -> list[int]:
    return [1, *(left + right for left, right in pairwise(row)), 1]


def main() -> None:
    row = [1]
    for _ in range(ROWS):
        print(*row)
        row = row_below(row)


if __name__ == "__main__":
    main()
