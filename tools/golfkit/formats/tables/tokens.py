"""Cutting a line into strings, arrows, punctuation and the atoms between them."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from golfkit.errors import GolfError

ARROW = r"\|?[-=~\u2013\u2014\u2212]{1,9}>|[→⇒↦⟶⟹⟼⇨➔➜➝➞➡⮕]\ufe0f?"
_LABEL_END = r"(?:\ ?\d+)?\**\ ?:\**"
_STRING = r"""(?<![\w\\])(?:
    [ru]?(?P<quote>"{3}|'{3}|"|')(?:\\.|[^\\])*?(?P=quote)
    | “[^“”]*” | \u2018[^\u2018\u2019]*\u2019)"""
_TOKEN = re.compile(
    rf"""(?P<gap>\s*)(?:
      (?P<string>{_STRING})
    | (?P<input>^(?:\*\*)?(?:input|in){_LABEL_END})
    | (?P<output>(?:(?:[,;]|{ARROW})\s*)?(?:\*\*)?
        (?:(?:expected\ )?(?:output|result)|expected|out){_LABEL_END})
    | (?P<arrow>{ARROW})
    | (?P<remark>(?:\#|//|/\*\s|<-+\s|←|(?<=\s)(?:--|\u2014)\s).*)
    | (?P<mark>==|[][(){{}},;:=|])
    | (?P<atom>(?:(?!{ARROW})[^][(){{}},;:=|\s])+))""",
    re.VERBOSE | re.IGNORECASE,
)
_CODE_SPAN = re.compile(rf"({_STRING})|(?<!\w)`(?P<code>[^`]+)`(?!\w)", re.VERBOSE)


class Unreadable(Exception):
    """Why a part of a line cannot be read."""


class TableToken(NamedTuple):
    kind: str  # string, atom, arrow, input or output (the labels), or a mark itself
    text: str
    gap: str  # the white space before it
    depth: int  # how many brackets it is within

    @property
    def follows_wide_gap(self) -> bool:
        return len(self.gap) > 1 or self.gap == "\t"


Tokens = list[TableToken]


def scan(line: str, depth: int = 0) -> tuple[Tokens, str, int]:
    """The tokens of a stripped line, the remark that ends it, and how many brackets stay open."""
    tokens: Tokens = []
    line = _CODE_SPAN.sub(lambda found: found["code"] or found[0], line)
    for found in _TOKEN.finditer(line):
        kind = str(found.lastgroup)
        text = found[kind]
        if kind == "remark":
            return tokens, text, depth
        kind = text if kind == "mark" else kind
        depth = max(0, depth - (kind in (")", "]", "}")))
        tokens.append(TableToken(kind, text, found["gap"] if found.start() else "\n", depth))
        depth += kind in ("(", "[", "{")
    return tokens, "", depth


def text_of(tokens: Tokens) -> str:
    return "".join(token.gap + token.text for token in tokens).strip()


def quoted(tokens: Tokens) -> str:
    """For a message."""
    text = text_of(tokens).replace("\n", " ")
    return f"`{text[:40]}{'…' * (len(text) > 40)}`"


def split_at(tokens: Tokens, *kinds: str) -> list[Tokens]:
    """What lies between tokens of these kinds, outside any brackets."""
    parts: list[Tokens] = [[]]
    for token in tokens:
        if token.kind in kinds and token.depth == tokens[0].depth:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def split_at_gaps(tokens: Tokens, counts: Callable[[TableToken], object] = bool) -> list[Tokens]:
    """What lies between the gaps that count, outside any brackets and away from commas."""
    parts: list[Tokens] = []
    for token in tokens:
        is_outside = token.depth == tokens[0].depth and token.kind not in (")", "]", "}", ",")
        if not parts or (token.gap and is_outside and counts(token) and parts[-1][-1].kind != ","):
            parts.append([])
        parts[-1].append(token)
    return parts


def is_group(tokens: Tokens, brackets: str) -> bool:
    """Whether they are one pair of these brackets, and what it holds."""
    return "".join(token.kind for token in tokens if token.depth == tokens[0].depth) == brackets


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Put the line's number before the cause."""
    try:
        yield
    except Unreadable as cause:
        raise GolfError(f"{name}: {cause}") from None
