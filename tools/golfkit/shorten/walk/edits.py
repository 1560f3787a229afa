"""Blind edits. Each gives splices to make; none, where what it drew will not do."""

import random
import re
from collections.abc import Callable
from functools import partial

from golfkit.shorten.material import Material
from golfkit.shorten.walk.borrowing import Library, crossed
from golfkit.shorten.walk.layout import Fit, Layout, Span, Splice, joined, layout_of

_OPERATORS = (*"+-*%&|^<>+-*<>,", "==", "//", ">>", "<<", "**", "or", "and", "in", "!=", "<=", "/")
_UPDATES = ("=", "+=", "-=", "*=", "|=", "^=", "&=", "%=")
_FUNCTIONS = ("max", "min", "sum", "any", "all", "len", "set", "sorted", "int", "str", "abs", "zip")
_METHODS = ("count", "index", "find", "pop", "strip", "split")
_CLASSES = {each: group for group in (_FUNCTIONS, _METHODS, _UPDATES) for each in group}
_PREFIXES = ("-", "~", "-~", "~-", "*", "v:=")
_SLICES = ("[0]", "[1]", "[-1]", "[1:]", "[:1]", "[::-1]", "[:-1]", "[v]", "[v:]", "[:v]", ".pop()")
_WRAPS = ("(@)", "(@)", "[@]", "[*@]", "{*@}", "f(@)", "f(@)", "(v:=@)", "f(*@)")

_NUMBER = re.compile(r"(?<![\d\\])\d{1,9}")
_STRING = re.compile(r"""([bfr]*('{3}|"{3}|['"]))(.*)\2""", re.DOTALL)
_PATTERN_PIECE = re.compile(r"\[\^?[^]]{1,12}\]|\\+.|\(\?<?[=!:]|\{[\d,]+\}|\d+|.", re.DOTALL)
_PATTERN_PIECES = (*"..+*?|, ", r"\d", r"\D", r"\w", r"\S", "(", "(?=", "(?!", *["[^@]", "@"] * 3)

_IN_STRINGS = "edit code in a string", "edit a pattern"

BlindEdit = Callable[[Layout], list[Splice]]


class Editor:
    def __init__(self, chance: random.Random, material: Material) -> None:
        self._chance, self._rivals = chance, [*map(Layout, material.rivals + material.given)]
        rivals, others = Library(self._rivals), Library(map(Layout, material.others))
        # With the odds that each starts from.
        to_code: dict[str, tuple[BlindEdit, float]] = {
            "delete a span": (self._delete, 3),
            "change a token": (self._change_token, 4),
            "change a number": (self._change_number, 3),
            "replace a span": (self._replace, 5),
            "insert a span": (self._insert, 2),
            "copy a span": (self._copy, 3),
            "move a span": (self._move, 3),
            "swap two spans": (self._swap, 2),
            "change brackets": (self._rebracket, 2),
        }
        in_strings = [edit for edit, _ in to_code.values()]
        edits: dict[str, tuple[BlindEdit, float]] = to_code | {
            _IN_STRINGS[0]: (partial(self._in_string, in_strings), 8),
            _IN_STRINGS[1]: (partial(self._in_string, [self._edit_pattern]), 12),
            "edit every copy": (self._edit_copies, 0.5),
            "cross with a rival": (self._cross, 5 * bool(rivals)),
            "borrow from a rival": (partial(self._borrow, rivals), 6 * bool(rivals)),
            "borrow from any entry": (partial(self._borrow, others), 6 * bool(others)),
        }
        self.edits = {name: each for name, each in edits.items() if name not in material.without}

    def odds(self, text: str) -> list[float]:
        """Of each edit. Those for strings are drawn as far as the text is made of strings."""
        quoted = sum(len(each) - 2 for each in layout_of(text).tokens if each[-1] in "'\"")
        share = min(1, 3 * quoted / len(text))
        return [
            odds * (share if name in _IN_STRINGS else 1) for name, (_, odds) in self.edits.items()
        ]

    def _delete(self, layout: Layout) -> list[Splice]:
        fit = self._chance.choice((Fit.SUFFIX, Fit.SUFFIX, Fit.PREFIX, Fit.PREFIX, None))
        return [layout.put(layout.span(self._chance, fit), "")]

    def _change_token(self, layout: Layout) -> list[Splice]:
        at = layout.token(self._chance)
        token, span = layout.tokens[at], (at, at + 1)
        if token in _CLASSES:
            return [layout.put(span, self._chance.choice(_CLASSES[token]))]
        is_simple = token in _OPERATORS or token == "~" or (len(token) < 3 and token.isalnum())
        return [layout.put(span, self._fresh(layout, layout.fit(span)))] * is_simple

    def _change_number(self, layout: Layout) -> list[Splice]:
        """In a string too."""
        found = [*_NUMBER.finditer(layout.text)]
        chosen = self._chance.sample(found, min(len(found), 1 + (self._chance.random() < 0.15)))
        return [(*each.span(), self._number_near(int(each[0]))) for each in chosen]

    def _number_near(self, number: int) -> str:
        chance, digits, way = self._chance, len(str(number)), self._chance.random()
        if way < 0.4:
            return str(abs(number + chance.choice((1, -1, 1, -1, 2, -2, 3, -3))))
        if way < 0.5:
            return str(chance.choice((number * 2, number // 2, 10 ** (digits - 1) - 1)))
        return str(chance.randrange(10 ** max(1, digits - (way < 0.8))))

    def _replace(self, layout: Layout) -> list[Splice]:
        span = layout.span(self._chance, Fit.OPERAND if self._chance.random() < 0.5 else None)
        piece = self._fresh(layout, layout.fit(span))
        is_long = layout.after_operand[span[1]] and len(layout.piece(span)) > 3
        if is_long and self._chance.random() < 0.5:
            piece = joined(piece, self._fresh(layout, Fit.SUFFIX))
        return [layout.put(span, piece)]

    def _insert(self, layout: Layout) -> list[Splice]:
        span = (gap := layout.token(self._chance) + 1), gap
        return [layout.put(span, self._fresh(layout, layout.fit(span)))]

    def _fresh(self, layout: Layout, fit: int) -> str:
        """A very short piece with this fit."""
        chance = self._chance
        way, name, sign = chance.random(), chance.choice(layout.names), chance.choice(_OPERATORS)
        if fit == Fit.OPERATOR:
            return sign
        operand = name if chance.random() < 0.6 else chance.choice("0011223456789")
        if fit == Fit.OPERAND:
            return operand if way < 0.8 else chance.choice("-~*") + operand
        if way < 0.35:
            return chance.choice(_PREFIXES if fit == Fit.PREFIX else _SLICES).replace("v", name)
        return joined(operand, sign) if fit == Fit.PREFIX else joined(sign, operand)

    def _place(self, layout: Layout) -> Span:
        """A span, or now and then a mere gap."""
        start, end = layout.span(self._chance)
        return (start, start) if self._chance.random() < 0.2 else (start, end)

    def _copy(self, layout: Layout) -> list[Splice]:
        span = self._place(layout)
        return [layout.put(span, layout.piece(layout.span(self._chance, layout.fit(span))))]

    def _move(self, layout: Layout) -> list[Splice]:
        """Most often to somewhere near."""
        chance = self._chance
        span = layout.span(chance, chance.choice((Fit.SUFFIX, Fit.PREFIX)))
        gap = chance.choice(span) + round(chance.gauss(0, chance.choice((3, 15))))
        if 0 < gap <= len(layout.tokens) and layout.fit((gap, gap)) == layout.fit(span):
            return [layout.put(span, ""), layout.put((gap, gap), layout.piece(span))]
        return []

    def _swap(self, layout: Layout) -> list[Splice]:
        """Most often the two sides of an operator."""
        chance = self._chance
        one = layout.span(chance, Fit.OPERAND if chance.random() < 0.7 else None)
        if chance.random() < 0.6 and one[1] < len(layout.tokens):
            other = layout.span_from(one[1] + 1, chance)
        else:
            other = layout.span(chance, layout.fit(one))
        splices = [layout.put(one, layout.piece(other)), layout.put(other, layout.piece(one))]
        return splices * (layout.fit(one) == layout.fit(other))

    def _rebracket(self, layout: Layout) -> list[Splice]:
        """Take a pair away, with any function before it; or put another pair there, or anywhere."""
        chance, way = self._chance, self._chance.random()
        if way < 0.25 or not layout.pairs:
            inner = layout.piece(span := layout.span(chance, Fit.OPERAND))
        else:
            start, end = chance.choice(layout.pairs)
            is_call = layout.after_operand[start] and layout.tokens[start - 1][-1].isalpha()
            span, inner = (start - is_call, end), layout.piece((start + 1, end - 1))
            inner = inner.removeprefix("*") if chance.random() < 0.7 else inner
            if way < 0.7:
                return [layout.put(span, inner)]
        wrap = chance.choice(_WRAPS).replace("f", chance.choice(_FUNCTIONS))
        wrap = wrap.replace("v", chance.choice(layout.names))
        return [layout.put(span, wrap.replace("@", inner))]

    def _borrow(self, library: Library, layout: Layout) -> list[Splice]:
        piece = library.piece_for(layout, span := self._place(layout), self._chance)
        return [layout.put(span, piece)] if piece else []

    def _cross(self, layout: Layout) -> list[Splice]:
        return crossed(layout, self._chance.choice(self._rivals), self._chance)

    def _edit_copies(self, layout: Layout) -> list[Splice]:
        """A quine, or a word in a string of code, only survives a change to each copy."""
        chance, text = self._chance, layout.text
        start = chance.randrange(len(text))
        old, new = re.escape(text[start : start + chance.randint(1, 3)]), ""
        if chance.random() < 0.5 and (words := re.findall(r"\d+|[^\W\d]{2,}", text)):
            word = chance.choice(words)
            new = self._number_near(int(word[:9])) if word.isdigit() else chance.choice("aeixyz")
            old = rf"(?<!\d){word}(?!\d)" if word.isdigit() else rf"(?<![^\W\d]){word}\b"
        found = [(*each.span(), new) for each in re.finditer(old, text)]
        return found if found[1:] else []

    def _in_string(self, edits: list[BlindEdit], layout: Layout) -> list[Splice]:
        """It may hold code, a regular expression or data, and we do not ask which."""
        strings = [at for at, each in enumerate(layout.tokens) if each[-1] in "'\"" and each[2:-1]]
        lengths = [len(layout.tokens[at]) for at in strings]
        for at in self._chance.choices(strings, lengths) if strings else ():
            if (found := _STRING.fullmatch(layout.tokens[at])) and found[3].strip():
                offset = layout.starts[at] + found.start(3)
                splices = self._chance.choice(edits)(layout_of(found[3]))
                return [(start + offset, end + offset, new) for start, end, new in splices]
        return []

    def _edit_pattern(self, layout: Layout) -> list[Splice]:
        chance, way, text = self._chance, self._chance.random(), layout.text
        gaps = [0, *(each.end() for each in _PATTERN_PIECE.finditer(text))]
        first = chance.randrange(len(gaps) - 1)
        run = gaps[first : first + 1 + chance.choice((0, 1, 1, 1, 1, 2, 2, 3, 4))]
        start, end, new = run[0], run[-1], ""
        if way < 0.15:
            gap = chance.choice(gaps[max(0, first - 4) : first + 8])
            return [(start, end, ""), (gap, gap, text[start:end])]
        if way < 0.25:
            new = f".{{{len(run) - 1 + chance.choice((0, chance.randrange(40)))}}}"
        elif way < 0.85:
            character = (
                chance.choice(text + "0123456789") if way < 0.75 else chr(chance.randrange(40, 127))
            )
            new = chance.choice(_PATTERN_PIECES).replace("@", character)
        return [(start, end, new)]
