"""Pure comparison of outputs."""

from itertools import zip_longest

WHITE_SPACE = " \t\r\f\v"


def trimmed(text: str) -> str:
    """The text without white space at the ends of lines or blank lines at its end."""
    return "\n".join(line.rstrip(WHITE_SPACE) for line in text.split("\n")).rstrip("\n")


def same_text(expected: str, actual: str, *, exact: bool) -> bool:
    return expected == actual or (not exact and trimmed(expected) == trimmed(actual))


def first_difference(expected: str, actual: str) -> tuple[int, int]:
    """The line and column, from 0, where two different texts part."""
    wanted, got = expected.split("\n"), actual.split("\n")
    for number, (left, right) in enumerate(zip(wanted, got, strict=False)):
        if left != right:
            pairs = enumerate(zip_longest(left, right))
            return number, next(column for column, (a, b) in pairs if a != b)
    return min(len(wanted), len(got)), 0
