"""Pieces of other programs, each found by the tokens that stood on either side of it."""

import random
from collections import defaultdict
from collections.abc import Iterable

from golfkit.shorten.walk.layout import Layout, Span, joined

DRAWS = 6


def _sort(token: str) -> str:
    """All variables are alike, and so are all numbers and all strings."""
    if token[-1] in "'\"":
        return '""'
    return "0" if token[0].isdigit() else "v" if len(token) == 1 and token.isalpha() else token


class Library:
    def __init__(self, texts: Iterable[str]) -> None:
        self._gaps: dict[str, list[tuple[Layout, int]]] = defaultdict(list)  # by the token before
        for layout in map(Layout, texts):
            for gap, token in enumerate(layout.tokens[:-1], 1):
                self._gaps[_sort(token)].append((layout, gap))

    def __bool__(self) -> bool:
        return bool(self._gaps)

    def piece_for(self, layout: Layout, span: Span, chance: random.Random) -> str | None:
        """What stood elsewhere after the same token; if possible, before the same one too."""
        start, end = span
        gaps = self._gaps.get(_sort(layout.tokens[start - 1])) if start else None
        after, found = [*map(_sort, layout.tokens[end : end + 1])], None
        for _ in range(DRAWS if gaps else 0):
            other, gap = chance.choice(gaps or ())
            first, last = other.span_from(gap, chance)
            if first < last and other.fit((first, last)) == layout.fit(span):
                found = other.tokens[first:last]
                if [*map(_sort, other.tokens[last : last + 1])] == after:
                    break
        return _in_our_names(found, layout.names, chance) if found else None


def _in_our_names(pieces: list[str], names: list[str], chance: random.Random) -> str:
    """A name that we have too stays half the time, as in a rival it may well mean the same."""
    text, ours = "", dict[str, str]()
    for piece in pieces:
        if _sort(piece) == "v" and piece not in ours:
            stays = piece in names and chance.random() < 0.5
            ours[piece] = piece if stays else chance.choice(names)
        text = joined(text, ours.get(piece, piece))
    return text
