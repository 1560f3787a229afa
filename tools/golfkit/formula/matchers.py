"""Finding the members of a family that meet the goal: alone, or in the hole of some context."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Protocol

import numpy as np

from golfkit.formula import tuning
from golfkit.formula.contexts import Layer
from golfkit.formula.families import Family
from golfkit.formula.operators import Array, Binding, bracketed
from golfkit.formula.table import Table
from golfkit.formula.window import Window

WORD = 64
# Contexts that need much the same of their hole go together, so that few bits lie idle.
NEEDS = (0, Binding.SHIFT, Binding.PRODUCT, Binding.SIGN, Binding.ATOM + 1)


class Matcher(Protocol):
    length: int  # the least that it adds
    words: int  # the work for each member

    def worth(self, binding: int, uses: int) -> float:
        """How likely it is to catch a member of such a family."""

    def catch(self, family: Family, room: int) -> Iterator[str]:
        """Expressions that seem to meet the goal, and add at most `room` to a member."""


class BareMatcher:
    """Tests members as they are, against any goal."""

    length, words = 0, 1

    def __init__(self, table: Table, binding: int) -> None:
        self._table, self._binding = table, binding

    def worth(self, binding: int, uses: int) -> float:
        return 1

    def catch(self, family: Family, room: int) -> Iterator[str]:
        is_loose = family.binding < self._binding
        if room < 2 * is_loose:
            return
        table, earlier = self._table, list[Array]()
        for row, label in enumerate(table.goal):
            fits = table.accepts(row, values := family.row(row))
            if table.match == "distinct":
                for other, taken in zip(table.goal, earlier, strict=False):
                    fits &= other == label or values != taken
                earlier.append(values)
            if not len(members := np.flatnonzero(fits)):
                return
            if len(members) < family.size:
                family, earlier = family.chosen(members), [each.take(members) for each in earlier]
        for member in range(min(family.size, tuning.MOST_CAUGHT)):
            yield bracketed(family.text(member), family.binding, self._binding)


class ContextMatcher:
    """Tests a member in 64 contexts at a stroke.

    For each row and each slot it has a bit for each context, set if that context takes that slot
    in that row. A member fits the contexts whose bits survive an `&` over its rows.
    """

    def __init__(self, parts: Sequence[tuple[Layer, Array]], window: Window, best: float) -> None:
        self._parts, self.window = parts, window
        self._need, self._uses, promise, self._lengths = (
            np.concatenate(each)
            for each in zip(
                *(
                    (layer.need[at], layer.uses[at], layer.promise[at], 0 * at + layer.length)
                    for layer, at in parts
                ),
                strict=True,
            )
        )
        self.rows, self.length = len(parts[0][0].asks), int(self._lengths.min())
        self.words = -(-len(promise) // WORD)
        odds = np.exp(np.minimum(promise - best, 0) * tuning.TRUST_IN_PROMISE / self.rows)
        self._odds = odds + tuning.LEAST_ODDS
        self._worths: dict[tuple[int, int], float] = {}
        self._open: dict[tuple[int, int, int], Array] = {}

    @cached_property
    def bits(self) -> Array:
        """By row, slot and word."""
        size = self.window.size
        bits = np.empty((self.rows, size, self.words * 8), np.uint8)
        taken = np.zeros((self.words * WORD, -(-size // 8) * 8), np.uint8)
        for row in range(self.rows):
            sets = np.concatenate([layer.sets[layer.asks[row, at]] for layer, at in self._parts])
            taken[: len(sets), :size] = sets[:, :size]
            eights = taken.view(np.uint64).reshape(self.words * 8, 8, -1)  # `packbits` is slower
            packed = np.bitwise_or.reduce(eights << np.arange(8, dtype=np.uint64)[:, None], axis=1)
            bits[row] = packed.view(np.uint8)[:, :size].T
        return bits.view("<u8")

    def worth(self, binding: int, uses: int) -> float:
        if (binding, uses) not in self._worths:
            self._worths[binding, uses] = float(self._odds[self._suits(binding, uses)].sum())
        return self._worths[binding, uses]

    def _suits(self, binding: int, uses: int) -> Array:
        return (self._need <= binding) & (self._uses & uses == 0)

    def open_to(self, family: Family, room: int) -> Array:
        """The first row's bits, for the contexts that this family may go in."""
        key = family.binding, family.uses, min(room, self._lengths[-1])
        if key not in self._open:
            suits = np.zeros(self.words * WORD, bool)
            suits[: len(self._need)] = self._suits(*key[:2]) & (self._lengths <= room)
            self._open[key] = np.packbits(suits, bitorder="little").view("<u8")
        return self.bits[0] & self._open[key]

    def catch(self, family: Family, room: int) -> Iterator[str]:
        low, bits, row = self.window.low, self.bits, 1
        alive = self.open_to(family, room).take(family.row(0) - low, axis=0, mode="clip")
        while row < self.rows and np.count_nonzero(alive) * tuning.SPARSE > alive.size:
            alive &= bits[row].take(family.row(row) - low, axis=0, mode="clip")
            row += 1
        places = np.flatnonzero(alive != 0)
        members = places // self.words
        words, alive = places - members * self.words, alive.take(places)
        for later in range(row, self.rows):
            if not len(members):
                return
            family = family.chosen(members)
            slots = np.minimum(np.maximum(family.row(later) - low, 0), self.window.size - 1)
            alive &= bits[later].take(slots * self.words + words)
            members = np.flatnonzero(alive != 0)
            words, alive = words.take(members), alive.take(members)
        for member, word, mask in zip(members[: tuning.MOST_CAUGHT], words, alive, strict=False):
            yield from self.filled(word, mask, family.text(member))

    def filled(self, word: int, mask: int, filling: str) -> Iterator[str]:
        for bit in range(WORD):
            if int(mask) >> bit & 1:
                context = word * WORD + bit
                for layer, at in self._parts:
                    if 0 <= context < len(at):
                        yield layer.filled(at[context], filling)
                    context -= len(at)


def matchers_for(layers: Sequence[Layer], window: Window) -> Iterator[ContextMatcher]:
    """For the last layer. The first few layers are so small that they share one matcher."""
    layer = layers[-1]
    best = max(each.promise.max(initial=-np.inf) for each in layers)
    if layer.length == tuning.LAYERS_IN_FIRST_NET:
        yield ContextMatcher([(each, np.arange(len(each.need))) for each in layers], window, best)
    elif layer.length > tuning.LAYERS_IN_FIRST_NET:
        for least, beyond in pairwise(NEEDS):
            contexts, size = np.flatnonzero((layer.need >= least) & (layer.need < beyond)), WORD
            while len(contexts):
                yield ContextMatcher([(layer, contexts[:size])], window, best)
                contexts, size = contexts[size:], min(4 * size, WORD * tuning.MOST_WORDS)
