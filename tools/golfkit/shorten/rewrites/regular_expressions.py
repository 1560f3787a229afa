"""Blind edits to the pieces of a regular expression. They work on the text, so in any string."""

import re
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, splice
from golfkit.syntax.tokens import STRING

_PIECE = re.compile(
    r"(?P<set>\[\^?[^]\n]{1,12}\]|\\+[dDsSwW])|(?P<count>\{[\d,]+\}\??|[*+]\??|(?<!\()\?)"
    r"|(?P<opening>\(\?(?:<?[=!]|:))|(?P<other>\\+.|[^()|\\\"'])"
)
_SETS = (".", *(f"\\{letter}" for letter in "dDsSwW"))
_COUNTS = ("", "+", "*", "?", "+?", "*?")
_OPENINGS = ("(", "(?=", "(?!")
MOST_CHARACTERS = 14


def _options(piece: re.Match[str], characters: list[str]) -> list[str]:
    match piece.lastgroup:
        case "set":
            return [*_SETS, *characters, *(f"[^{each}]" for each in characters)]
        case "count":
            return [*_COUNTS]
        case "opening":
            return [*_OPENINGS]
    return [".", " "]


def _edits(text: str, start: int, end: int) -> Iterator[Edit]:
    characters = [*dict.fromkeys([*re.findall(r"[\w, ]", text[start:end]), *"0,(["])]
    pieces = [*_PIECE.finditer(text, start, end)]
    for at, piece in enumerate(pieces):
        for new in _options(piece, characters[-MOST_CHARACTERS:]):
            if new != piece[0]:
                yield splice(text, *piece.span(), new)
        # A run of pieces as so many of anything, counting a `.{9}` at its start or end.
        for last in pieces[at + 1 : at + 8]:
            run = text[piece.start() : last.end()]
            if (width := _width(run)) and len(
                new := min(f".{{{width}}}", "." * width, key=len)
            ) < len(run):
                yield splice(text, piece.start(), last.end(), new)
                yield Edit(None, text.replace(run, new), len(run) - len(new), (run, new))


def _width(run: str) -> int:
    """How many characters it matches, if that is plain to see."""
    flat = re.sub(r"\[.*?\]|\\+\w", ".", run)
    flat = re.sub(r"[^{}]\{(\d{1,3})\}", lambda found: "." * int(found[1]), flat)
    return 0 if re.search(r"[(){}|*+?%]", flat) else len(flat)


def propose(program: Program) -> Iterator[Edit]:
    if re.search(r"\bre\b", text := program.text):
        for string in re.finditer(STRING, text):
            yield from _edits(text, string.start() + 1, string.end() - 1)


rewrite = Rewrite("edit a regular expression", Trust.GUESS, propose, Phase.BLIND)
