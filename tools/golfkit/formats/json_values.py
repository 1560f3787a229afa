"""A function's arguments and results: JSON, with infinity, and within limits that hold."""

import ast
import json
import sys
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

from golfkit.errors import GolfError
from golfkit.formats.files import MIB

# As Python's values, JSON takes up to 50 times its size, and a literal's syntax tree far more.
JSON_LIMIT = 8 * MIB
LITERAL_LIMIT = MIB // 2
MOST_DIGITS = 100_000
MOST_DEPTH = 1000
RECURSION_LIMIT = 5 * MOST_DEPTH  # comparing or showing a value takes a few frames a level
LIMITS = MOST_DIGITS, RECURSION_LIMIT

sys.set_int_max_str_digits(MOST_DIGITS)
sys.setrecursionlimit(max(RECURSION_LIMIT, sys.getrecursionlimit()))

TOO_DEEP = f"values nested past the limit of {MOST_DEPTH:,} levels"
TOO_LONG = f"a number past the limit of {MOST_DIGITS:,} digits"
_STEPS = bytes.maketrans(b"[{]}", b"\1\1\xff\xff")
_OTHER_BYTES = bytes(set(range(256)) - set(b"[{]}"))


class _NotANumber(Exception):
    pass


def require_small_json(size: int, name: str) -> None:
    if size > JSON_LIMIT:
        raise GolfError(
            f"{name} is over the limit of {JSON_LIMIT // MIB} MiB for JSON;"
            " split its cases among several files, or make them smaller"
        )


def parse_json(text: str, name: str, first_line: int = 1) -> Any:
    """A value from one of the user's files."""
    require_small_json(len(text), name)
    try:
        return _within_limits(text, json.loads)
    except json.JSONDecodeError as error:
        place = f"{name}:{first_line + error.lineno - 1}"
        raise GolfError(f"{place}: malformed JSON at column {error.colno}: {error.msg}") from None
    except ValueError as error:
        raise GolfError(f"{name}:{first_line} holds {error}") from None


def parse_typed(text: str, name: str) -> Any:
    """A value as a golfer types it: JSON, or a Python literal such as `True` or `(1, 'a')`."""
    try:
        return parse_json(text, name)
    except GolfError as fault:
        if len(text) > LITERAL_LIMIT:
            raise
        try:
            value = ast.literal_eval(text.strip())
        except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
            raise GolfError(f"{fault}; nor is it a Python literal") from None
    for level in _levels(value):
        for part in level:
            has_odd_keys = isinstance(part, dict) and not all(isinstance(k, str) for k in part)
            if has_odd_keys or not isinstance(part, dict | list | tuple | str | int | float | None):
                what = "a key that is no string" if has_odd_keys else f"a {type(part).__name__}"
                raise GolfError(f"{name} holds {what}, which a JSON case cannot keep")
    return parse_json(json.dumps(value), name)


def parse_result(text: str) -> Any:
    """A value from a solution. ValueError says what it holds that cannot be compared."""
    try:
        return _within_limits(text, _decode_result)
    except _NotANumber:
        raise ValueError("NaN, which equals nothing") from None


def depth(value: Any) -> int:
    """How deep lists and objects are nested."""
    return sum(any(isinstance(each, dict | list) for each in level) for level in _levels(value))


def _levels(value: Any) -> Iterator[list[Any]]:
    level = [value]
    while level:
        yield level
        containers = (each for each in level if isinstance(each, dict | list | tuple))
        level = [v for each in containers for v in (each.values() if type(each) is dict else each)]


def _within_limits(text: str, decode: Callable[[str], Any]) -> Any:
    try:
        value = decode(text)
    except json.JSONDecodeError:
        raise
    except RecursionError:
        raise ValueError(TOO_DEEP) from None
    except ValueError:
        raise ValueError(TOO_LONG) from None
    brackets = text.count("[") + text.count("{")
    if brackets > MOST_DEPTH and _bracket_depth(text) > MOST_DEPTH and depth(value) > MOST_DEPTH:
        raise ValueError(TOO_DEEP)
    return value


def _bracket_depth(text: str) -> int:
    """Far quicker than walking the value, but it also counts the brackets in strings."""
    steps = text.encode(errors="replace").translate(_STEPS, _OTHER_BYTES)
    return max(accumulate(memoryview(steps).cast("b")), default=0)


def _constant(word: str) -> float:
    if word == "NaN":
        raise _NotANumber
    return float(word)


_decode_result = json.JSONDecoder(parse_constant=_constant).decode
