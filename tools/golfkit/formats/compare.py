"""Pure comparison of outputs."""

import ast
import math
import re
import string
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, Literal

Mode = Literal["trimmed", "exact", "tokens", "unordered", "truthy"]

WHITE_SPACE = " \t\r\f\v"
_GAP = re.compile(r"(\s+)", re.ASCII)
_NUMBER = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


@dataclass(frozen=True)
class Comparison:
    """What counts as the same output. A number passes if it is within either tolerance."""

    mode: Mode = "trimmed"
    ignore_case: bool = False  # of ASCII letters, as at Kattis
    absolute: float | None = None
    relative: float | None = None
    text_as_list: bool = False  # whether "ab" may stand for ["a", "b"]
    folds_case: bool = False  # whether it ignores the case of every letter, as code.golf does
    delimiter: str = "\n"  # between the items of an unordered text

    @property
    def is_tolerant(self) -> bool:
        return self.absolute is not None or self.relative is not None

    @property
    def by_tokens(self) -> bool:
        is_in_order = self.mode not in ("unordered", "truthy")
        return is_in_order and (self.mode == "tokens" or self.ignore_case or self.is_tolerant)

    def same_text(self, expected: str, actual: str) -> bool:
        if expected == actual:
            return True
        if self.mode == "truthy":
            return is_truthy(expected) == is_truthy(actual)
        if self.mode == "unordered":
            wanted, got = (sorted(self.items(text), key=self.folded) for text in (expected, actual))
            return self._pair_off(wanted, got, replace(self, mode="exact").same_text)
        if self.by_tokens:
            return not self.token_fault(expected, actual)
        if self.mode == "trimmed":
            expected, actual = trimmed(expected), trimmed(actual)
        return bool(self.folded(expected) == self.folded(actual))

    def items(self, text: str) -> list[str]:
        """The parts of an unordered text. A delimiter with letters may be in either case."""
        flags = re.IGNORECASE if self.folds_case else 0
        return re.split(re.escape(self.delimiter), trimmed(text), flags=flags)

    def folded(self, value: Any) -> Any:
        """With the letters of each string in one case, if case is ignored. Keys keep theirs."""
        match value if self.folds_case else None:
            case str():
                return value.lower() if value.isascii() else "".join(map(_fold, value))
            case list():
                return [*map(self.folded, value)]
            case dict():
                return {key: self.folded(each) for key, each in value.items()}
        return value

    def token_fault(self, expected: str, actual: str) -> str:
        """The first piece that differs, in words, or nothing."""
        count = 0
        for wanted, got in zip_longest(self._pieces(expected), self._pieces(actual)):
            count += not (wanted or got).isspace()
            if wanted is None or got is None or not self._same_piece(wanted, got):
                left, right = (repr(each[:40]) if each else "the end" for each in (wanted, got))
                return f"at token {max(count, 1):,}, expected {left} and got {right}"
        return ""

    def same_result(self, expected: Any, actual: Any) -> bool:
        """For what a function returns."""
        if self.mode == "truthy":
            return bool(expected) == bool(actual)
        expected, actual = self.folded(expected), self.folded(actual)
        if self.text_as_list and isinstance(expected, list) and isinstance(actual, str):
            actual = [*actual]
        if self.mode == "unordered" and isinstance(expected, list) and isinstance(actual, list):
            wanted, got = (sorted(each, key=_sort_key) for each in (expected, actual))
            return self._pair_off(wanted, got, self._same_value)
        return self._same_value(expected, actual)

    def _pair_off(self, wanted: list[Any], got: list[Any], same: Callable[..., bool]) -> bool:
        """Both come sorted, so that a partner is nearly always the first that is left."""
        left = deque(got)
        for item in wanted:
            at = next((at for at, other in enumerate(left) if same(item, other)), None)
            if at is None:
                return False
            del left[at]
        return not left

    def _same_value(self, expected: Any, actual: Any) -> bool:
        if expected == actual or not (self.is_tolerant or self.text_as_list):
            return bool(expected == actual)
        match expected, actual:
            case int() | float(), int() | float() if self.is_tolerant:
                return self._is_close(expected, actual)
            case list(), str() if self.text_as_list:
                return expected == [*actual]
            case list(), list() if len(expected) == len(actual):
                return all(map(self._same_value, expected, actual))
            case dict(), dict() if expected.keys() == actual.keys():
                return all(self._same_value(expected[key], actual[key]) for key in expected)
        return False

    def _pieces(self, text: str) -> list[str]:
        """The tokens and, where they matter, the gaps between them."""
        pieces = _GAP.split(trimmed(text) if self.mode == "trimmed" else text)
        return [piece for piece in pieces[:: 2 if self.mode == "tokens" else 1] if piece]

    def _same_piece(self, wanted: str, got: str) -> bool:
        if self.folds_case:
            wanted, got = self.folded(wanted), self.folded(got)
        elif self.ignore_case:
            wanted, got = wanted.translate(_LOWER), got.translate(_LOWER)
        if wanted != got and self.is_tolerant and all(map(_NUMBER.fullmatch, (wanted, got))):
            return self._is_close(float(wanted), float(got))
        return wanted == got

    def _is_close(self, wanted: float, got: float) -> bool:
        try:
            allowed = max(self.absolute or 0, (self.relative or 0) * abs(wanted))
            return math.isfinite(wanted) and abs(got - wanted) <= allowed
        except OverflowError:  # beyond what a float holds, only equal numbers pass
            return False


def _fold(letter: str) -> str:
    """Unicode's simple folding, as in Go's EqualFold: one letter for one, so ß is not ss."""
    return next(each for each in (letter.casefold(), letter.lower(), letter) if len(each) == 1)


def _sort_key(value: Any) -> tuple[str, Any]:
    if isinstance(value, list):
        return "list", [*map(_sort_key, value)]
    return ("number", value) if isinstance(value, int | float) else ("other", str(value))


def is_truthy(text: str) -> bool:
    """Whether a program's output, read as a Python value if it is one, is true."""
    try:
        return bool(ast.literal_eval(text.strip()))
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        return text.strip() not in ("", "false", "null", "set()")


def trimmed(text: str) -> str:
    """The text without white space at the ends of lines or blank lines at its end."""
    return "\n".join(line.rstrip(WHITE_SPACE) for line in text.split("\n")).rstrip("\n")


def first_difference(expected: str, actual: str) -> tuple[int, int]:
    """The line and column, from 0, where two different texts part."""
    wanted, got = expected.split("\n"), actual.split("\n")
    for number, (left, right) in enumerate(zip(wanted, got, strict=False)):
        if left != right:
            pairs = enumerate(zip_longest(left, right))
            return number, next(column for column, (a, b) in pairs if a != b)
    return min(len(wanted), len(got)), 0
