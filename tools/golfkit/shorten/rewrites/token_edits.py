"""Blind edits to tokens, for code that is golfed already: delete, swap, replace."""

import re
from collections import Counter
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, splice
from golfkit.syntax.tokens import tokens

LONGEST_RUN = 6

_SHORT = (*"+-*%&|^<>~,", "0", "1")
_CLOSING = {")": "(", "]": "[", "}": "{"}


def _opened(text: str) -> Iterator[str]:
    """The tokens, and those within strings, which may well be code."""
    for token in tokens(text):
        if string := re.fullmatch(r"""([bfr]*['"])(.{3,})(['"])""", token, re.DOTALL):
            yield from (string[1], *_opened(string[2]), string[3])
        else:
            yield token


def _changes(pieces: list[str]) -> Iterator[tuple[int, int, str]]:
    """The tokens from, the tokens to, and what to put there."""
    letters = [each for each, _ in Counter(pieces).most_common() if each.isalpha() and not each[1:]]
    opened: list[int] = []
    for at, piece in enumerate(pieces):
        for end in range(at + 1, min(len(pieces), at + LONGEST_RUN) + 1):
            yield at, end, ""
        if len(piece) > 1 and piece[0] != "\n":
            yield from ((at, at + 1, new) for new in _SHORT)
        if piece in letters:
            yield from ((at, at + 1, new) for new in letters[:8] if new != piece)
        if at + 2 < len(pieces):
            yield at, at + 2, pieces[at + 1] + piece
            yield at, at + 3, pieces[at + 2] + pieces[at + 1] + piece
            yield from ((at, at + 2, new) for new in _SHORT)
        if piece in "([{":
            opened.append(at)
        elif piece in _CLOSING and opened:
            start = opened.pop()
            yield start, at + 1, "".join(pieces[start + 1 : at])


def propose(program: Program) -> Iterator[Edit]:
    pieces = [*_opened(program.text)]
    offsets = [0]
    for piece in pieces:
        offsets.append(offsets[-1] + len(piece))
    for start, end, new in _changes(pieces):
        yield splice(program.text, offsets[start], offsets[end], new)


rewrite = Rewrite("edit tokens", Trust.GUESS, propose, Phase.BLIND)
