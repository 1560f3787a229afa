"""Making lines of the text, and joining those that one case spreads over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from golfkit.errors import GolfError
from golfkit.formats.tables.tokens import ARROW, Tokens, scan, split_at
from golfkit.formats.tables.values import is_literal

ARROWS = "arrow", "output"
_SPACES = str.maketrans("\xa0\u202f\u2007\u2009", "    ")
_FENCE = re.compile(r"(```+|~~~+) ?[\w-]*|(</?(pre|code)>)+|<!--.*-->")
_BULLET = re.compile(r"(?:[-*•>]|\d+[.)])\s+")
_TWO_LABELS = re.compile(r"\W*input\W*:\W*output\W*:\W*", re.I)


@dataclass(frozen=True)
class Line:
    """One line of the text, or several that make one case."""

    first: int
    last: int
    text: str
    tokens: Tokens
    remark: str
    follows_blank: bool

    @property
    def name(self) -> str:
        return f"lines {self.first}-{self.last}" if self.last > self.first else f"line {self.first}"

    @property
    def has_arrow(self) -> bool:
        return len(split_at(self.tokens, *ARROWS)) > 1

    def __add__(self, other: "Line") -> "Line":
        text, remark = f"{self.text} {other.text}", f"{self.remark} {other.remark}".strip()
        tokens = self.tokens + other.tokens
        return replace(self, last=other.last, text=text, tokens=tokens, remark=remark)


def read_lines(text: str) -> list[Line]:
    """Blank lines and code fences are left out."""
    lines: list[Line] = []
    for line in _whole_brackets(_texts(text)):
        if lines and _continues(lines[-1], line):
            lines[-1] += line
        else:
            lines.append(line)
    return lines


def _texts(text: str) -> list[str]:
    texts = [
        line.strip().strip("\ufeff\u200b").strip() for line in text.translate(_SPACES).split("\n")
    ]
    texts = ["" if _FENCE.fullmatch(line) else line for line in texts]
    texts = [line.replace("\\|", "|") if line.startswith("|") else line for line in texts]
    # One line that starts `- ` or `1. ` may be a value. If every case does, they are a list.
    bullets = [_BULLET.match(line) for line in texts if re.search(ARROW, line)]
    if bullets[1:] and all(bullets):
        return [line[found.end() :] if (found := _BULLET.match(line)) else line for line in texts]
    return texts


def _whole_brackets(texts: list[str]) -> Iterator[Line]:
    depth = 0
    for number, text in enumerate(texts, 1):
        if not text:
            continue
        if not depth:
            first, parts, tokens, remarks = number, [], [], []
        more, remark, depth = scan(text.replace(":", "") if _is_labels(text) else text, depth)
        parts.append(text)
        tokens += more
        remarks += [remark] * bool(remark)
        if depth and any(t.kind == "[" and t.depth and t.follows_wide_gap for t in more):
            raise GolfError(f"line {number}: matrices may stand side by side; give each in turn")
        if not depth:
            follows_blank = first > 1 and not texts[first - 2]
            yield Line(first, number, " ".join(parts), tokens, " ".join(remarks), follows_blank)
    if depth:
        raise GolfError(f"line {first}: a bracket is never closed; put a string in quotes")


def _is_labels(text: str) -> bool:
    """`Input:  Output:` heads two columns, and is no case with nothing in it."""
    return bool(_TWO_LABELS.fullmatch(text)) and not re.search(r"""["'[({]""", text)


def _continues(line: Line, following: Line) -> bool:
    if not (line.tokens and following.tokens):
        return False
    end, start = line.tokens[-1].kind, following.tokens[0].kind
    if end in ("input", "output"):
        return not line.remark and start != "input"
    if end == "arrow":
        return not (line.remark or following.has_arrow) and is_literal(following.tokens)
    is_input = line.tokens[0].kind == "input" or is_literal(line.tokens)
    return start in ARROWS and is_input and not line.has_arrow
