"""A program with slots for its names and white space, so that a version prints in microseconds."""

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from golfkit.packing.search.aliases import written_out
from golfkit.packing.search.forms import forms
from golfkit.syntax import printer
from golfkit.syntax.lifetimes import variables
from golfkit.syntax.numbers import Facts
from golfkit.syntax.scopes import Survey, short_names
from golfkit.syntax.tokens import STRING
from golfkit.syntax.tree import mapped, nodes, parse

GAP, INDENT, QUOTE, FIRST_NAME = range(4)  # the slots
CHOICES = {GAP: (b" ", b"\t"), INDENT: (b" ", b"\t"), QUOTE: (b'"', b"'")}
LETTERS = [each.encode() for each in islice(short_names(()), 53)]
LARGEST = 20_000  # characters; beyond, a single step of the search takes seconds
MOST_PIECES = 500_000  # in all the shapes that are kept

_FIRST_MARK = 0xF0000  # in the tree, each variable is named by a character of this private plane
_MARK = re.compile("([\U000f0000-\U000ffffd])")
_PIECE = re.compile(f"({STRING}|\n *| |{_MARK.pattern[1:-1]})", re.DOTALL)
_PLAIN_STRING = re.compile(r'([bfr]*)"([^"\']*)"')


class Outline:
    """A tree, as a row of slots and fixed pieces. The fixed ones are numbered after the slots."""

    def __init__(self, tree: ast.Module, text: str, slots: int) -> None:
        self.tree = tree
        numbers: dict[str, int] = {}
        self.row = [
            each if isinstance(each, int) else numbers.setdefault(each, slots + len(numbers))
            for each in ("", *_pieces(text), "")
        ]
        self.fixed = [each.encode() for each in numbers]
        self.pick = itemgetter(*self.row)
        self.changes: list[dict[ast.AST, ast.AST]] | None = None
        self._slots = slots

    @cached_property
    def names_at(self) -> list[int]:
        return [at for at, each in enumerate(self.row) if FIRST_NAME <= each < self._slots]

    @cached_property
    def echoes(self) -> list[list[int]]:
        """Places of names that have the same piece before them, or the same piece after."""
        alike = defaultdict(list)
        for at in self.names_at:
            alike[self.row[at - 1], -1].append(at)
            alike[self.row[at + 1], 1].append(at)
        return [places for places in alike.values() for _ in places[1:]]


def _pieces(text: str) -> Iterator[str | int]:
    for piece in filter(None, _PIECE.split(text)):
        if piece == " ":
            yield GAP
        elif piece[0] == "\n":
            yield "\n"
            yield from [INDENT] * (len(piece) - 1)
        elif piece[-1] == '"' and (found := _PLAIN_STRING.fullmatch(piece)):
            yield from (found[1], QUOTE, *_marked(found[2]), QUOTE)
        else:
            yield from _marked(piece)


def _marked(text: str) -> list[str | int]:
    parts = enumerate(_MARK.split(text))
    return [ord(part) - _FIRST_MARK if at % 2 else part for at, part in parts if part]


class Draft(NamedTuple):
    shape: Outline
    slots: list[bytes]

    def printed(self) -> bytes:
        return b"".join(self.shape.pick(self.slots + self.shape.fixed))


def can_be_drafted(text: str) -> bool:
    """Whether it is small enough, and has no character that would be taken for a variable's."""
    printed = printer.source(parse(text))
    return len(printed) <= LARGEST and not _MARK.search(printed)


class Drafts:
    """All the versions of one program: its shapes, and the names that each slot may not have."""

    def __init__(self, text: str, keep: Collection[str]) -> None:
        survey = Survey(text)
        free = [each for each in variables(survey, keep) if not each.is_fixed]
        free.sort(key=lambda each: -len(each.places))  # they get the shortest names
        slot_of = {each: slot for slot, each in enumerate(free, FIRST_NAME)}
        self.rivals = {
            slot_of[v]: sorted(slot_of[r] for r in v.rivals if r in slot_of) for v in free
        }
        barred = {name.encode() for name in survey.barred}
        self.barred = {
            slot_of[v]: barred | {r.name.encode() for r in v.rivals if r.is_fixed} for v in free
        }
        for variable, slot in slot_of.items():
            for place in variable.places:
                place.spell(chr(_FIRST_MARK + slot))
        tree, marks = survey.respelled(), {chr(_FIRST_MARK + slot) for slot in self.rivals}
        self._facts = Facts(tree, marks)
        self._shapes: dict[str, Outline] = {}
        self._changed: dict[tuple[Outline, int], Outline] = {}
        spacing = [choices[0] for choices in CHOICES.values()]
        slots = self._shortened(spacing + [each.name.encode() for each in free])
        self.first = Draft(self._shape(tree), slots)
        self.without_aliases = Draft(self._shape(written_out(tree, marks, self._facts)), slots)

    def _shortened(self, slots: list[bytes]) -> list[bytes]:
        for slot, rivals in self.rivals.items():
            if len(slots[slot]) > 1:
                taken = self.barred[slot] | {slots[each] for each in rivals}
                slots[slot] = next(short_names({each.decode() for each in taken})).encode()
        return slots

    def _shape(self, tree: ast.Module) -> Outline:
        text = printer.source(tree)
        if text not in self._shapes:
            self._shapes[text] = Outline(tree, text, FIRST_NAME + len(self.rivals))
        return self._shapes[text]

    def changes(self, shape: Outline) -> list[dict[ast.AST, ast.AST]]:
        """Each form of each node: alone, and with the nodes that differ from it only in names."""
        if shape.changes is None:
            alike: dict[tuple[str, str], dict[ast.AST, ast.AST]] = defaultdict(dict)
            shape.changes = []
            for node in nodes(shape.tree):
                for key, form in self._forms(node):
                    shape.changes.append({node: form})
                    alike[key][node] = form
            shape.changes += [each for each in alike.values() if len(each) > 1]
        return shape.changes

    def _forms(self, node: ast.AST) -> list[tuple[tuple[str, str], ast.AST]]:
        """Nodes never change, so their forms are kept."""
        found: list[tuple[tuple[str, str], ast.AST]] | None = node.__dict__.get("forms")
        if found is None:
            found = [((_outline(node), _outline(f)), f) for f in forms(node, self._facts)]
            node.__dict__["forms"] = found
        return found

    def changed(self, shape: Outline, number: int) -> Outline:
        if (shape, number) not in self._changed:
            if len(self._shapes) * len(shape.row) > MOST_PIECES:
                self._shapes, self._changed = {}, {}
            tree = mapped(shape.tree, self.changes(shape)[number].get)
            self._changed[shape, number] = self._shape(tree)
        return self._changed[shape, number]


def _outline(node: ast.AST) -> str:
    return _MARK.sub("_", printer.text(node)) if isinstance(node, ast.expr) else str(id(node))
