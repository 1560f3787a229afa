"""Reading values: JSON and Python literals, lists parted by spaces, and bare words."""

import re
import warnings
from typing import Any

from golfkit.errors import GolfError
from golfkit.formats.json_values import MOST_DEPTH, MOST_DIGITS, TOO_DEEP, TOO_LONG, parse_typed
from golfkit.formats.tables.tokens import (
    Tokens,
    Unreadable,
    is_group,
    quoted,
    split_at,
    split_at_gaps,
    text_of,
)

_CONSTANTS = {"true": True, "false": False, "null": None, "none": None}
_NUMBER = re.compile(
    r"[-+]?(0[xob][\da-f_]+|(\d[\d_]*(\.\d*)?|\.\d+)(e[-+]?\d+)?)|(?-i:-?Infinity|NaN)", re.A | re.I
)
_MINUSES = str.maketrans("\u2212\u2013", "--")
_WORDS = re.compile(r"(?=.*[^\W\d_])(?!.*(\.\.\.|  ))\w[\w '\u2019.,!?&@-]*")
_DESCRIPTION = re.compile(
    r"(an? |the )?(empty|blank|error|exception|undefined|invalid|nothing|anything|any|nil|inf|nan"
    r"|no output|truthy|false?y)( (string|list|array|line|value|behaviou?r|input|output))?"
    r"|[\d.]+[dfijkln]",  # a number with a suffix, as in `10L`
    re.I,
)
THOUSANDS = "may have commas for thousands; leave those out, or put a space after each comma"


class Bare(str):
    """Text with no quotes. Only the rest of its column can tell whether it is a string."""


def is_words(text: str) -> bool:
    """Whether the text could stand with no quotes."""
    return bool(_WORDS.fullmatch(text)) and not _is_scalar(text)


def is_literal(tokens: Tokens) -> bool:
    """Whether they hold something, and no atom but numbers and constants."""
    return bool(tokens) and all(_is_scalar(each.text) for each in tokens if each.kind == "atom")


def _is_scalar(text: str) -> bool:
    return text.lower() in _CONSTANTS or bool(_NUMBER.fullmatch(text.translate(_MINUSES)))


def has_commas(tokens: Tokens) -> bool:
    return len(split_at(tokens, ",")) > 1


def items(tokens: Tokens) -> list[Tokens]:
    """The values in a row of them, parted by commas if it has any, or else by spaces."""
    if not has_commas(tokens):
        return split_at_gaps(tokens)
    parts = split_at(tokens, ",")
    return parts if parts[-1] else parts[:-1]


def may_have_thousands(tokens: Tokens) -> bool:
    """Whether each comma with no space after it could be one, as in `1,234, 5`."""
    tight = [text for part in split_at_gaps(tokens) for text in text_of(part).split(", ")]
    tight = [text for text in tight if "," in text]
    return bool(tight) and all(re.fullmatch(r"\W?\d{1,3}(,\d{3})+(\.\d+)?", t) for t in tight)


def value(tokens: Tokens) -> Any:
    """A literal, or a Bare."""
    if not is_words(text := text_of(tokens)) or is_literal(split_at_gaps(tokens)[0]):
        return literal(tokens)
    if _DESCRIPTION.fullmatch(text):
        raise Unreadable(f"{quoted(tokens)} may only describe a value; write it as a literal")
    return Bare(text)


def literal(tokens: Tokens) -> Any:
    if len(tokens) == 1 and tokens[0].kind == "string":
        return _string(tokens)
    if len(tokens) == 1 and _is_scalar(tokens[0].text):
        return _scalar(tokens)
    if is_group(tokens, "[]") or is_group(tokens, "()"):
        values = [literal(item) for item in bracketed(tokens)]
        return values[0] if is_one_in_parentheses(tokens) else values
    if is_group(tokens, "{}"):
        return dict(map(_pair, _pairs(tokens)))
    raise Unreadable(_why_no_value(tokens))


def is_one_in_parentheses(tokens: Tokens) -> bool:
    return is_group(tokens, "()") and tokens[-2].kind != "," and len(items(tokens[1:-1])) == 1


def bracketed(tokens: Tokens) -> list[Tokens]:
    """The items within a pair of brackets."""
    inside = tokens[1:-1]
    if tokens[0].depth >= MOST_DEPTH:
        raise Unreadable(TOO_DEEP)
    parts = items(inside)
    if has_commas(inside):
        if any(part and part[0].gap for part in parts[1:]) and may_have_thousands(inside):
            raise Unreadable(f"{quoted(tokens)} {THOUSANDS}")
    elif {part[0].gap == "\n" for part in parts[1:] if len(part) == 1} == {True, False}:
        raise Unreadable(f"{quoted(tokens)} may be a matrix; put brackets round each row")
    return parts


def _pairs(tokens: Tokens) -> list[Tokens]:
    if tokens[0].depth >= MOST_DEPTH:
        raise Unreadable(TOO_DEEP)
    return [pair for pair in split_at(tokens[1:-1], ",") if pair]


def _pair(tokens: Tokens) -> tuple[str, Any]:
    key, *rest = split_at(tokens, ":")
    if len(rest) != 1 or [token.kind for token in key] != ["string"]:
        raise Unreadable("a case cannot keep a set, or a key that is no string; write a list")
    return _string(key), literal(rest[0])


def _string(tokens: Tokens) -> str:
    text = tokens[0].text
    if text[0] in "“\u2018":
        text = '"' + re.sub(r'\\.|"', lambda m: m[0].rjust(2, "\\"), text[1:-1]) + '"'
    with warnings.catch_warnings(action="ignore"):  # of an unknown escape, as in "\d"
        return str(_parsed(text, tokens))


def _scalar(tokens: Tokens) -> Any:
    text = tokens[0].text.translate(_MINUSES)
    if text.lower() in _CONSTANTS:
        return _CONSTANTS[text.lower()]
    if re.match(r"[-+]?0\d", text):
        raise Unreadable(f"{quoted(tokens)} has a leading zero; drop it, or put a string in quotes")
    if len(text) > MOST_DIGITS + 1 or (len(text) > MOST_DIGITS and text.isdigit()):
        raise Unreadable(TOO_LONG)
    return _parsed(text, tokens)


def _parsed(text: str, tokens: Tokens) -> Any:
    try:
        return parse_typed(text, "")
    except (GolfError, ValueError):
        raise Unreadable(f"{quoted(tokens)} is no JSON or Python literal") from None


def _why_no_value(tokens: Tokens) -> str:
    atoms = " ".join(token.text for token in tokens if token.kind == "atom")
    parts = split_at_gaps(tokens)
    if not tokens:
        return "a value is missing"
    if re.search(r"\.\.\.|…", atoms):
        return f"{quoted(tokens)} has an ellipsis; write the value in full, or put it in quotes"
    if re.search(r"""(^| )["'“\u2018]""", atoms):
        return f"a quote in {quoted(tokens)} is never closed"
    if parts[1:] and is_literal(tokens) and not any(t.kind in ";:=|" for t in tokens):
        return f"{quoted(tokens)} mixes spaces with commas; put commas between all the values"
    return f"{quoted(tokens)} is no JSON or Python literal; if it is a string, put it in quotes"
