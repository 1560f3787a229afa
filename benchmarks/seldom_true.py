"""References whose answer is seldom true, each with a few cases and an exhaustive check.

The checks enumerate each task's own small domain, and share no code with the shortener.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, product
from typing import Any

Calls = Iterable[tuple[Any, ...]]


@dataclass(frozen=True)
class Task:
    source: str
    cases: Calls
    check: Callable[[], Calls]


def lists(values: Iterable[Any], *lengths: int) -> Iterator[tuple[list[Any]]]:
    values = [*values]
    return (([*items],) for length in lengths for items in product(values, repeat=length))


def texts(letters: str, *lengths: int) -> Iterator[tuple[str]]:
    return (("".join(items),) for (items,) in lists(letters, *lengths))


def grids(values: Iterable[Any], side: int, width: int = 0) -> Iterator[tuple[list[Any]]]:
    return lists([row for (row,) in lists(values, width or side)], side)


def one_each(*values: Any) -> Calls:
    return [(value,) for value in values]


TASKS = {
    "magic_square": Task(
        """
def p(square):
    size = len(square)
    total = sum(square[0])
    if any(sum(row) != total for row in square):
        return False
    if any(sum(column) != total for column in zip(*square)):
        return False
    falling = sum(square[i][i] for i in range(size))
    rising = sum(square[i][size - 1 - i] for i in range(size))
    return falling == total and rising == total
""",
        one_each(
            [[2, 7, 6], [9, 5, 1], [4, 3, 8]],
            [[1, 2, 3], [4, 5, 6], [7, 8, 9]],
            [[1, 1], [1, 1]],
            [[1, 2], [2, 1]],
        ),
        lambda: chain(grids(range(4), 3), grids(range(6), 2), grids((1, 2), 4)),
    ),
    "full_house": Task(
        """
def p(dice):
    if len(dice) != 5:
        return False
    d = sorted(dice)
    low_triple = d[0] == d[1] == d[2] and d[3] == d[4]
    high_triple = d[0] == d[1] and d[2] == d[3] == d[4]
    return (low_triple or high_triple) and d[0] != d[4]
""",
        one_each([2, 2, 3, 3, 3], [1, 2, 3, 4, 6], [4, 4, 4, 4, 4], [1, 4, 1, 4, 1]),
        lambda: lists(range(1, 8), 4, 5, 6),
    ),
    "two_pairs": Task(
        """
def p(dice):
    counts = sorted(dice.count(face) for face in set(dice))
    return counts == [1, 2, 2]
""",
        one_each([2, 2, 3, 3, 6], [1, 2, 3, 4, 6], [4, 4, 4, 1, 1]),
        lambda: lists(range(1, 7), 4, 5, 6),
    ),
    "straight": Task(
        """
def p(cards):
    ranks = sorted(cards)
    if len(set(ranks)) != 5:
        return False
    return ranks[4] - ranks[0] == 4 or ranks == [1, 10, 11, 12, 13]
""",
        one_each([3, 4, 5, 6, 7], [1, 13, 12, 11, 10], [2, 2, 9, 5, 13], [2, 4, 6, 8, 9]),
        lambda: lists(range(1, 14), 5),
    ),
    "latin_square": Task(
        """
def p(square):
    symbols = set(range(1, len(square) + 1))
    for row in square:
        if set(row) != symbols:
            return False
    for column in zip(*square):
        if set(column) != symbols:
            return False
    return True
""",
        one_each([[1, 2, 3], [2, 3, 1], [3, 1, 2]], [[1, 2], [2, 1]], [[1, 1], [2, 2]]),
        lambda: chain(grids(range(1, 5), 3), grids(range(5), 2)),
    ),
    "permutation_matrix": Task(
        """
def p(matrix):
    cells = [cell for row in matrix for cell in row]
    if any(cell not in (0, 1) for cell in cells):
        return False
    rows_fit = all(sum(row) == 1 for row in matrix)
    return rows_fit and all(sum(column) == 1 for column in zip(*matrix))
""",
        one_each([[0, 1, 0], [1, 0, 0], [0, 0, 1]], [[1, 1], [0, 0]], [[0, 2], [1, 0]]),
        lambda: chain(grids(range(-1, 3), 3), grids(range(-2, 4), 2), grids((0, 1), 4)),
    ),
    "skew_symmetric": Task(
        """
def p(matrix):
    size = len(matrix)
    for i in range(size):
        if matrix[i][i] != 0:
            return False
        for j in range(i):
            if matrix[i][j] + matrix[j][i] != 0:
                return False
    return True
""",
        one_each([[0, 2, -1], [-2, 0, 4], [1, -4, 0]], [[0, 1], [1, 0]], [[5, 3], [-3, 0]]),
        lambda: chain(grids(range(-1, 3), 3), grids(range(-4, 5), 2)),
    ),
    "noughts_and_crosses": Task(
        """
def p(board):
    cells = "".join(board)
    if cells.count("X") != cells.count("O") + 1:
        return False
    lines = board + ["".join(column) for column in zip(*board)] + [cells[::4], cells[2:7:2]]
    return "XXX" in lines and "OOO" not in lines
""",
        one_each(["XXX", "OO.", "..."], ["XO.", "OX.", "..."], ["XOX", "XOO", "OXX"]),
        lambda: lists([row for (row,) in texts("XO.", 3)], 3),
    ),
    "queens": Task(
        """
def p(columns):
    size = len(columns)
    if sorted(columns) != list(range(size)):
        return False
    for i in range(size):
        for j in range(i):
            if abs(columns[i] - columns[j]) == i - j:
                return False
    return True
""",
        one_each([1, 3, 0, 2], [0, 1, 2, 3], [0, 2, 4, 1, 3], [2, 2, 0, 4, 1]),
        lambda: chain(lists(range(-1, 7), 1, 2, 3, 4, 5), lists(range(6), 6)),
    ),
    "primitive_triple": Task(
        """
from math import gcd


def p(a, b, c):
    if a <= 0 or b <= 0 or c <= 0:
        return False
    return a * a + b * b == c * c and gcd(a, b) == 1
""",
        [(3, 4, 5), (6, 8, 10), (5, 12, 13), (2, 3, 4)],
        lambda: product(range(-17, 54), repeat=3),
    ),
    "rectangle": Task(
        """
def p(corners):
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = corners
    if ax + cx != bx + dx or ay + cy != by + dy:
        return False
    if (ax, ay) == (bx, by) or (bx, by) == (cx, cy):
        return False
    return (bx - ax) * (cx - bx) + (by - ay) * (cy - by) == 0
""",
        one_each(
            [[0, 0], [2, 0], [2, 1], [0, 1]],
            [[0, 0], [2, 0], [3, 1], [1, 1]],
            [[1, 0], [3, 2], [2, 3], [0, 1]],
            [[4, 1], [0, 0], [2, 5], [1, 1]],
        ),
        lambda: grids(range(-1, 4), 4, 2),
    ),
    "arithmetic_run": Task(
        """
def p(numbers):
    if len(numbers) < 3:
        return False
    step = numbers[1] - numbers[0]
    for i in range(2, len(numbers)):
        if numbers[i] - numbers[i - 1] != step:
            return False
    return step != 0
""",
        one_each([1, 3, 5, 7], [9, 6, 3], [1, 2, 4], [5, 1, 8, 2, 2]),
        lambda: lists(range(-2, 6), 0, 1, 2, 3, 4, 5, 6),
    ),
    "strict_mountain": Task(
        """
def p(heights):
    if len(heights) < 5:
        return False
    top = heights.index(max(heights))
    rises = all(heights[i] < heights[i + 1] for i in range(top))
    falls = all(heights[i] > heights[i + 1] for i in range(top, len(heights) - 1))
    return 0 < top < len(heights) - 1 and rises and falls and heights[0] == heights[-1]
""",
        one_each([1, 3, 7, 4, 1], [1, 2, 3, 4, 5], [2, 5, 5, 3, 2, 0], [0, 9, 0]),
        lambda: lists(range(-1, 5), 3, 4, 5, 6, 7),
    ),
    "self_describing": Task(
        """
def p(digits):
    if not digits:
        return False
    return all(digits.count(place) == digit for place, digit in enumerate(digits))
""",
        one_each([1, 2, 1, 0], [2, 1, 2, 0, 0], [1, 2, 3], [0, 0, 4, 1]),
        lambda: chain(lists(range(6), 0, 1, 2, 3, 4, 5, 6), lists(range(4), 7, 8)),
    ),
    "perfect_number": Task(
        """
def p(number):
    if number < 2:
        return False
    return sum(d for d in range(1, number) if number % d == 0) == number
""",
        one_each(6, 28, 12, 97),
        lambda: one_each(*range(-20, 2200), 8128),
    ),
    "armstrong": Task(
        """
def p(number):
    if number < 10:
        return False
    digits = [int(digit) for digit in str(number)]
    return sum(digit ** len(digits) for digit in digits) == number
""",
        one_each(153, 370, 100, 42),
        lambda: one_each(*range(-20, 100_000)),
    ),
    "last_of_month": Task(
        """
def p(year, month, day):
    if month < 1 or month > 12:
        return False
    if month == 2:
        leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
        return day == (29 if leap else 28)
    return day == (30 if month in (4, 6, 9, 11) else 31)
""",
        [(2024, 2, 29), (2023, 4, 30), (1999, 12, 5), (2001, 7, 30)],
        lambda: product(range(1590, 2410), range(-1, 15), (0, 1, 3, 27, 28, 29, 30, 31, 32)),
    ),
    "nested_brackets": Task(
        """
def p(text):
    stack = []
    for character in text:
        if character in "([":
            stack.append(character)
        elif not stack or stack.pop() + character not in ("()", "[]"):
            return False
    return not stack and len(text) >= 4
""",
        one_each("([])", "()[]()", "([)]", "(("),
        lambda: texts("()[]", *range(9)),
    ),
    "rotation": Task(
        """
def p(first, second):
    if len(first) != len(second) or first == second:
        return False
    return second in first + first
""",
        [("stone", "tones"), ("abc", "acb"), ("aab", "aab"), ("tea", "teapot")],
        lambda: product([text for (text,) in texts("abc", *range(6))], repeat=2),
    ),
    "clock_palindrome": Task(
        """
def p(text):
    if len(text) != 5 or text[2] != ":":
        return False
    hours, minutes = text[:2], text[3:]
    if not (hours.isdigit() and minutes.isdigit()):
        return False
    return int(hours) < 24 and int(minutes) < 60 and hours == minutes[::-1]
""",
        one_each("12:21", "05:50", "12:34", "29:92", "1221"),
        lambda: chain(texts("0123456789:a", 5), texts("012:", 3, 4, 6)),
    ),
}
