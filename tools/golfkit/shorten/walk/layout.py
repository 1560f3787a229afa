"""A text as tokens, with just enough grammar that most edits to it still compile.

A *gap* lies before each token and at the end. Either an operand has just ended there, or one is
awaited. A *span* runs from one gap to another with its brackets balanced, and its *fit* is what
its two gaps are like. Any text with the same fit may stand in its place: `-` and `a*` have one
fit, `+1` and `[::-1]` another.
"""

import keyword
import random
from bisect import bisect
from copy import copy
from enum import IntEnum
from functools import lru_cache
from itertools import accumulate

from golfkit.syntax.tokens import tokens

Fit = IntEnum("Fit", "PREFIX OPERAND OPERATOR SUFFIX", start=0)
LONGEST_SPAN = 10  # tokens or bracketed groups
SPREAD = 3  # tokens, around the focus

_KEYWORDS = frozenset(keyword.kwlist) - {"True", "False", "None"}
_CLOSERS = {"(": ")", "[": "]", "{": "}", "for": "in", "lambda": ":"}

Span = tuple[int, int]
Splice = tuple[int, int, str]  # from which character, to which, and what to put there


class Layout:
    def __init__(self, text: str) -> None:
        pieces = tokens(text)
        placed = zip(pieces, accumulate(map(len, pieces)), strict=True)
        kept = [(piece, end) for piece, end in placed if piece != " "]
        self.text, self.tokens = text, [piece for piece, _ in kept]
        self._ends = [0, *(end for _, end in kept)]
        self.starts = [*(end - len(piece) for piece, end in kept), len(text)]
        self.after_operand = [False, *map(ends_operand, self.tokens)]
        self.names = [each for each in self.tokens if len(each) == 1 and each.isalpha()] or ["a"]
        self.pairs: list[Span] = []  # of brackets, which the span includes
        self._next = self._next_gaps()
        self._focus: int | None = None

    def near(self, focus: int | None) -> "Layout":
        """A copy that draws its spans near this character."""
        (other := copy(self))._focus = focus
        return other

    def _next_gaps(self) -> list[int]:
        """For each gap the next one at its depth, or 0 where a bracket closes."""
        following, opened = [0] * (len(self.tokens) + 1), list[int]()
        for at, token in enumerate(self.tokens):
            if token in _CLOSERS:
                opened.append(at)
            elif opened and token == _CLOSERS[self.tokens[opened[-1]]]:
                following[start := opened.pop()] = at + 1
                self.pairs += [(start, at + 1)] * (not token.isalpha() and token != ":")
            else:
                following[at] = at + 1
        return following

    def fit(self, span: Span) -> int:
        return 2 * self.after_operand[span[0]] + self.after_operand[span[1]]

    def token(self, chance: random.Random) -> int:
        if self._focus is None:
            return int(chance.random() * len(self.tokens))
        near = bisect(self.starts, self._focus) - 1 + round(chance.gauss(0, SPREAD))
        return near % len(self.tokens)

    def span_from(self, start: int, chance: random.Random, reach: float = 0.6) -> Span:
        """It may be empty. `reach` is the odds of going on after each step."""
        end = start
        for _ in range(LONGEST_SPAN):
            if not (following := self._next[end]):
                break
            end = following
            if chance.random() > reach:
                break
        return start, end

    def span(self, chance: random.Random, fit: int | None = None) -> Span:
        """One with this fit, if a few draws find it."""
        for _ in range(8):
            start, end = span = self.span_from(self.token(chance), chance)
            if start < end and fit in (None, self.fit(span)):
                return span
        return 0, 0

    def piece(self, span: Span) -> str:
        return self.text[self.starts[span[0]] : self._ends[span[1]]]

    def put(self, span: Span, new: str) -> Splice:
        """The piece in place of the span, with just the spaces that it then needs."""
        start, end = self._ends[span[0]], self.starts[span[1]]
        left, right = self.text[max(0, start - 2) : start], self.text[end : end + 2]
        whole = joined(joined(left, new), right)
        return start, end, whole[len(left) : len(whole) - len(right)]


def spliced(text: str, splices: list[Splice]) -> str:
    """As it was, if they overlap."""
    new, done = "", 0
    for start, end, piece in sorted(splices):
        if start < done:
            return text
        new, done = new + text[done:start] + piece, end
    return new + text[done:]


def ends_operand(token: str) -> bool:
    last = token[-1]
    return last in ")]}'\"" or (token not in _KEYWORDS and (last.isalnum() or last == "_"))


def joined(left: str, right: str) -> str:
    """With a space if two words would touch. A keyword may touch a number, but for `0or`."""
    if not (left[-1:].isalnum() and right[:1].isalnum()):
        return left + right
    may_touch = left[-1].isdigit() and right[:2] in ("an", "el", "fo", "if", "in", "or")
    is_octal = left[-1] == "0" and right[0] == "o" and not left[-2:-1].isdigit()
    return left + right if may_touch and not is_octal else f"{left} {right}"


layout_of = lru_cache(maxsize=512)(Layout)
