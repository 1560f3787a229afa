"""Blind edits to characters, which reach into strings, and to every copy of a piece at once."""

import re
from collections import Counter
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, splice
from golfkit.syntax.scopes import short_names


def _everywhere(program: Program) -> Iterator[str]:
    """A quine, or code in a string, only survives a change that is made to each copy."""
    text = program.text
    for word, times in Counter(re.findall(r"[^\W\d]\w+", text)).items():
        if times > 1 and word != program.function:
            letter = next(short_names(re.findall(r"\w+", text)))
            yield re.sub(rf"(?<![^\W\d]){word}\b", letter, text)
    for length in (1, 2, 3):
        pieces = Counter(text[at : at + length] for at in range(len(text) - length + 1))
        for piece, times in pieces.items():
            if times > 1 and not piece.isalnum():
                yield text.replace(piece, "")
                if " " in piece:
                    yield text.replace(piece, piece.replace(" ", ""))


def propose(program: Program) -> Iterator[Edit]:
    text = program.text
    for at in range(len(text)):
        yield splice(text, at, at + 1, "")
    for new in _everywhere(program):
        yield Edit(None, new, len(text) - len(new), new)


rewrite = Rewrite("edit characters", Trust.GUESS, propose, Phase.BLIND)
