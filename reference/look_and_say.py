"""Print the first twenty terms of the look-and-say sequence."""

from itertools import groupby

TERMS = 20


def said(term: str) -> str:
    """Each run of one digit, as its length and then that digit."""
    return "".join(f"{len(list(run))}{digit}" for digit, run in groupby(term))


def main() -> None:
    term = "1"
    for _ in range(TERMS):
        print(term)
        term = said(term)


if __name__ == "__main__":
    main()
