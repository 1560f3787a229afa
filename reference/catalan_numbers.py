"""Print the first hundred Catalan numbers."""

from math import comb

COUNT = 100


def catalan(pairs: int) -> int:
    """The ways to nest so many pairs of brackets."""
    return comb(2 * pairs, pairs) // (pairs + 1)


def main() -> None:
    for pairs in range(COUNT):
        print(catalan(pairs))


if __name__ == "__main__":
    main()
