"""Reading the value that a function printed. `1 2` may be a string, or a list of either kind."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from golfkit.errors import GolfError, without_warnings
from golfkit.formats.compare import Comparison, trimmed
from golfkit.formats.json_values import parse_typed

_BETWEEN_NUMBERS = re.compile(r"\s*,\s*|\s+")


def value_of(text: str) -> Any:
    """With nothing to go by: the literal that it is, or else the text. Nothing at all is None."""
    return _literal(text.removesuffix("\n")) if text else None


def read_like(expected: Any, text: str, comparison: Comparison) -> Any:
    """The reading that is right; or else one of the right shape, for a checker or a report."""
    alike = []
    for reading in _readings(expected, text, comparison):
        if comparison.same_result(expected, reading):
            return reading
        if _shape(reading) == _shape(expected):
            alike.append(reading)
    return alike[0] if alike else value_of(text)


def _readings(expected: Any, text: str, comparison: Comparison) -> Iterator[Any]:
    texts = [text.removesuffix("\n"), text]
    if comparison.mode != "exact":
        texts.append(trimmed(text))
    if isinstance(expected, str):
        yield from texts
        return
    yield value_of(text)
    if not isinstance(expected, list):
        return
    if comparison.mode == "unordered":
        yield _items_of_set(text)
    for each in dict.fromkeys(texts):
        yield from _lists(each)


def _lists(text: str) -> Iterator[list[Any]]:
    """Items one a line, or between spaces or commas; or rows of such items, one a line."""
    lines = text.split("\n") if text else []
    yield lines
    yield [*map(_literal, lines)]
    yield text.split()
    yield _values(text)
    yield [*map(str.split, lines)]
    yield [*map(_values, lines)]
    yield text.split("\n")  # one empty line is also a list of one empty string


def _values(text: str) -> list[Any]:
    return [*map(_literal, _BETWEEN_NUMBERS.split(text.strip()))] if text.strip() else []


def _items_of_set(text: str) -> Any:
    with suppress(SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        with without_warnings():
            value = ast.literal_eval(text.strip())
        if isinstance(value, set):
            return _literal(repr([*value]))
    return text


def _literal(text: str) -> Any:
    if text in ("inf", "-inf"):
        return float(text)
    try:
        with without_warnings():
            return parse_typed(text, "the output")
    except GolfError:
        return text


def _shape(value: Any) -> Any:
    if isinstance(value, list):
        return frozenset(map(_shape, value))
    return float if isinstance(value, int | float) else type(value)
