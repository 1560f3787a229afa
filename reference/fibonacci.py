"""Print the first 31 Fibonacci numbers."""

from collections.abc import Iterator
from itertools import islice

COUNT = 31


def fibonacci() -> Iterator[int]:
    """0, 1, and then for ever the sum of the last two."""
    number, following = 0, 1
    while True:
        yield number
        number, following = following, number + following


def main() -> None:
    for number in islice(fibonacci(), COUNT):
        print(number)


if __name__ == "__main__":
    main()
