"""Print every way to place n queens in peace on an n by n board, for n from 4 to 8."""

import sys
from collections.abc import Iterator

SIZES = range(4, 9)

Queens = tuple[int, ...]  # The rank of the queen on each file, from the left.


def is_safe(rank: int, queens: Queens) -> bool:
    """Can a queen stand on this rank of the next file?"""
    return all(
        abs(rank - other) not in (0, distance) for distance, other in enumerate(reversed(queens), 1)
    )


def solutions(size: int, queens: Queens = ()) -> Iterator[Queens]:
    """Every way to fill the files that these queens leave empty."""
    if len(queens) == size:
        yield queens
        return
    for rank in range(1, size + 1):
        if is_safe(rank, queens):
            yield from solutions(size, (*queens, rank))


def main() -> None:
    if sys.argv[1:]:
        sys.exit("n_queens: expected no arguments")
    for size in SIZES:
        for queens in solutions(size):
            print(*queens, sep="")


if __name__ == "__main__":
    main()
