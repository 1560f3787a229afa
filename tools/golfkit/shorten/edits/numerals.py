"""The numbers in a program's text, strings included, and others to try in their place."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# A sign is part of the number only where nothing stands before it to be taken from.
_NUMERAL = re.compile(r"(?:(?<![\w)\]}'\"])[-~])?(?<![\w\\])(?<!\d\.)\d{1,9}(?![\dx]|\.\d)")
STEPS = (1, -1, 2, -2, 3, -3)


class Numeral(NamedTuple):
    start: int
    end: int
    text: str

    @property
    def _sign(self) -> str:
        return self.text.rstrip("0123456789")

    def shorter(self) -> list[str]:
        digits = len(self.text) - len(self._sign)
        sizes = [*range(min(10 ** (digits - 1), 100))] * (digits > 1)
        sizes += [10**count - 1 for count in range(3, digits)]
        unsigned = [*range(10), self.text[1:]] if self._sign else []
        signed = [f"{self._sign}{size}" for size in sizes[::-1]]
        signed += ["~9"] * (digits > 1 and bool(self._sign))
        return [*dict.fromkeys([*signed, *map(str, unsigned)])]

    def as_long(self) -> list[str]:
        """The nearest first."""
        digits = self.text.removeprefix(self._sign)
        size, largest = int(digits), 10 ** len(digits) - 1
        sizes = [*(size + step for step in STEPS), *range(10), largest, size * 2, size // 2]
        texts = (f"{self._sign}{each}" for each in sizes if each >= 0)
        return [e for e in dict.fromkeys(texts) if len(e) == len(self.text) and e != self.text]


def numerals(text: str) -> Iterator[Numeral]:
    return (Numeral(*found.span(), found[0]) for found in _NUMERAL.finditer(text))


def replaced(text: str, changes: dict[Numeral, str]) -> str:
    for numeral in sorted(changes, reverse=True):
        text = text[: numeral.start] + changes[numeral] + text[numeral.end :]
    return text
