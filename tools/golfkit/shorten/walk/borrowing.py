"""Pieces of other programs: found by the tokens on either side, or by lining two programs up."""

import random
from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache, reduce

from golfkit.shorten.walk.layout import Layout, Span, Splice, joined, layout_of

DRAWS = 6


def _sort(token: str) -> str:
    """All variables are alike, and so are all numbers and all strings."""
    if token[-1] in "'\"":
        return '""'
    return "0" if token[0].isdigit() else "v" if len(token) == 1 and token.isalpha() else token


class Library:
    def __init__(self, layouts: Iterable[Layout]) -> None:
        self._gaps: dict[str, list[tuple[Layout, int]]] = defaultdict(list)  # by the token before
        for layout in layouts:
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


@lru_cache(maxsize=512)
def _lined_up(our_text: str, theirs: Layout) -> tuple[list[Span], dict[str, str]]:
    """Pairs of gaps at which the two agree; and our name for each of theirs, where that shows."""
    ours = layout_of(our_text)
    one, other = ([*map(_sort, each.tokens)] for each in (ours, theirs))
    runs = SequenceMatcher(None, one, other, autojunk=False).get_matching_blocks()
    pairs = [(theirs.tokens[b + n], ours.tokens[a + n]) for a, b, size in runs for n in range(size)]
    gaps = [(a + n, b + n) for a, b, size in runs for n in range(size + 1)]
    return [(0, 0), *gaps], {their: our for their, our in pairs[::-1] if _sort(our) == "v"}


def crossed(ours: Layout, theirs: Layout, chance: random.Random) -> list[Splice]:
    """What a rival has between two places where the two agree, for what we have there."""
    gaps, names = _lined_up(ours.text, theirs)
    first = chance.randrange(len(gaps))
    (start, begin), *_, (end, stop) = gaps[first], *gaps[first : first + 2 ** chance.randint(1, 5)]
    return [ours.put((start, end), _renamed(theirs.tokens[begin:stop], names))]


def _in_our_names(pieces: list[str], names: list[str], chance: random.Random) -> str:
    """A name that we have too stays half the time, as in a rival it may well mean the same."""
    ours = {
        each: each if each in names and chance.random() < 0.5 else chance.choice(names)
        for each in pieces
        if _sort(each) == "v"
    }
    return _renamed(pieces, ours)


def _renamed(pieces: list[str], names: dict[str, str]) -> str:
    return reduce(joined, (names.get(each, each) for each in pieces), "")
