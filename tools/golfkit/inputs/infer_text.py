"""Strings like those in the cases."""

import re
import string
from collections.abc import Callable, Sequence

from golfkit.inputs.infer_draw import Draw, Hints, edited
from golfkit.inputs.infer_numbers import Integers

CLASSES = (string.ascii_lowercase, string.ascii_uppercase, string.digits)
ODD = "²Ⅷⓐ"  # a digit that `int` refuses; upper and lower case that are no letters
STRANGERS = (*CLASSES, string.punctuation, " ", " \t\n", "éÉßñΩж中", ODD)
TOKEN = re.compile(r"[0-9]{1,30}|[^\W\d]+|.", re.S)


class Text:
    def __init__(self, seen: Sequence[str], hints: Hints) -> None:
        self.seen, self.hints = sorted(dict.fromkeys(seen), key=len), hints
        self.lengths = range(len(self.seen[0]), len(self.seen[-1]) + 1)
        known = set("".join(self.seen))
        # Six letters of a class suggest all of it; two or three are a puzzle's own symbols.
        classes = [each for each in CLASSES if len(known & set(each)) > 5]
        self.alphabet = sorted(known.union(*classes)) or ["a"]
        self.named = [
            text for text in hints.strings if hints.wide or _akin(text, set(self.alphabet))
        ]
        self.tokens = sorted({token for text in self.seen for token in TOKEN.findall(text)})
        self.words = sorted({word for text in self.seen for word in text.split()})
        numbers = [int(token) for token in self.tokens if _is_number(token)]
        self.numbers = Integers(numbers or [0], hints)
        self.ways: list[Callable[[Draw], str]] = [
            *(self._letters, self._letters, self._letters, self._runs, self._sentence),
            *(self._refilled, self._refilled, self._splice, self._changed, self._related),
        ]

    def fresh(self, draw: Draw) -> str:
        text = draw.pick(self.ways)(draw)
        draw.strings.append(text)
        draw.numbers.append(len(text))
        return text

    def near(self, value: str, draw: Draw) -> str:
        tokens = TOKEN.findall(value)
        fields = [at for at, token in enumerate(tokens) if token.isalnum()]
        if fields and draw.one_in(2 if len(fields) > 1 else 4):
            at = draw.pick(fields)
            return "".join([*tokens[:at], self._like(tokens[at], draw), *tokens[at + 1 :]])
        if draw.one_in(3):
            return "".join(edited(tokens, draw, lambda: self._token(draw)))
        return "".join(edited(list(value), draw, lambda: self._character(draw)))

    def _character(self, draw: Draw) -> str:
        return draw.pick(draw.habit(self, lambda: self._palette(draw)))

    def _palette(self, draw: Draw) -> Sequence[str]:
        """A few characters make repeats and matches likely; many make rare ones appear."""
        sources: list[Sequence[str]] = [self.alphabet, self.alphabet]
        if self.named:
            sources.append("".join(self.named))
        if self.hints.wide and draw.one_in(2):
            sources += draw.pick(STRANGERS), draw.pick(STRANGERS)
            # Among others, one sort of character may never be enough to tip an answer.
            sources = sources[-1:] if draw.one_in(3) else sources
        count = draw.pick((2, 3, 5, 8, 0, 0))
        return [draw.pick(draw.pick(sources)) for _ in range(count)] or "".join(
            "".join(source) for source in sources
        )

    def _token(self, draw: Draw) -> str:
        return draw.pick(draw.pick((self.tokens, self.named, self.words)) or self.alphabet)

    def _letters(self, draw: Draw) -> str:
        length = draw.length(self.lengths, self.hints)
        if length > 300:
            return self._splice(draw)
        return "".join(draw.several(draw.habit(self, lambda: self._palette(draw)), length))

    def _runs(self, draw: Draw) -> str:
        runs = range(draw.between(1, 6))
        return "".join([self._character(draw) * draw.pick((1, 1, 2, 3, 4, 5)) for _ in runs])

    def _sentence(self, draw: Draw) -> str:
        gap = draw.pick(("", " ", " ")) if " " in self.alphabet else ""
        return gap.join([self._token(draw) for _ in range(draw.between(1, 8))])

    def _refilled(self, draw: Draw) -> str:
        """A known string with other numbers and words in the same punctuation."""
        tokens = TOKEN.findall(draw.pick(self.seen))
        new = [token if draw.one_in(4) else self._like(token, draw) for token in tokens[:200]]
        return "".join(new + tokens[200:])

    def _like(self, token: str, draw: Draw) -> str:
        if _is_number(token):
            number = self.numbers.fresh(draw)
            return str(number if self.hints.wide and draw.one_in(4) else abs(number))
        if not token.isalpha():
            return token
        if self.hints.wide and draw.one_in(3):
            return draw.pick((token.upper(), token.lower(), token.title(), token.swapcase()))
        other = self._token(draw)
        return other if other.isalpha() else token

    def _splice(self, draw: Draw) -> str:
        head, tail = draw.pick(self.seen), draw.pick(self.seen)
        return head[: draw.between(0, len(head))] + tail[draw.between(0, len(tail)) :]

    def _changed(self, draw: Draw) -> str:
        text = self._refilled(draw)
        if self.named and draw.one_in(2):
            named = draw.pick(self.named)
            return draw.pick((named, text + named, named + text))
        return self.near(text, draw)

    def _related(self, draw: Draw) -> str:
        text = draw.pick(draw.strings or self.seen)
        return self.near(text, draw) if draw.between(0, 2) else text


def _is_number(token: str) -> bool:
    return token.isascii() and token.isdigit()


def _akin(text: str, alphabet: set[str]) -> bool:
    """Whether a string in the reference could be meant for inputs in this alphabet."""
    return set(text) <= alphabet or (len(alphabet) > 9 and text.isprintable())
