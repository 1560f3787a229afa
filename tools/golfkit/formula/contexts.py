"""Expressions with a hole, such as `_%7-1`, built down from the goal one length at a time.

A context is known by what it asks of its hole: for each row, a set of slots of the window.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from golfkit.formula import tuning
from golfkit.formula.bank import Bank, Sort
from golfkit.formula.families import Family
from golfkit.formula.operators import Array, Operator
from golfkit.formula.sameness import Seen, hashed, ranked
from golfkit.formula.window import Effect


class Siblings(NamedTuple):
    """Ways to put an operator and a known operand around a hole, all of one length."""

    operator: Operator
    is_hole_left: bool
    family: Family
    effect: Effect
    cases: Array  # by row and member, which row of the effect holds

    @property
    def need(self) -> int:
        return self.operator.left if self.is_hole_left else self.operator.right


@dataclass(eq=False)
class Layer:
    """The contexts of one length, the likeliest first."""

    length: int
    sets: Array  # for each set, whether each slot is in it
    asks: Array  # by row and context, the number of a set
    need: Array  # how tightly the hole's filling must bind
    uses: Array
    promise: Array  # the logarithm of the chance that a random filling fits
    filled: Callable[[int, str], str]

    @cached_property
    def parents(self) -> tuple[Array, Array, Array]:
        """`sets`, also as floats, and `asks`, for just those that are built on."""
        most = tuning.MOST_PARENT_CELLS // len(self.asks)
        numbers, asks = np.unique(self.asks[:, :most], return_inverse=True)
        sets = self.sets[numbers]
        return sets, sets.astype(float), asks.reshape(len(self.asks), -1)


class Brood:
    """Contexts made by putting siblings in the holes of one layer."""

    def __init__(self, layer: Layer, siblings: Siblings, parents: Array) -> None:
        self.layer, self.siblings = layer, siblings
        _, sets, asks = layer.parents
        # One product gives the weight of every set that could arise, without making any.
        with np.errstate(divide="ignore"):
            chances = np.log(sets @ siblings.effect.weights.T).astype(np.float32)
        promise = np.zeros((len(parents), siblings.family.size), np.float32)
        for asked, cases in zip(asks[:, parents], siblings.cases, strict=True):
            promise += chances.take(asked, axis=0).take(cases, axis=1)
        places, self.members = np.nonzero(promise > -np.inf)
        self.parents, self.promise = parents[places], promise[places, self.members]

    def keep(self, chosen: Array) -> None:
        self.parents, self.members = self.parents[chosen], self.members[chosen]
        self.promise = self.promise[chosen]

    @property
    def uses(self) -> Array:
        return self.layer.uses[self.parents] | self.siblings.family.uses

    def origins(self) -> tuple[Array, Array]:
        """By row and context: the parent's set, and the row of the effect."""
        asks, cases = self.layer.parents[2], self.siblings.cases
        return asks.take(self.parents, axis=1), cases.take(self.members, axis=1)

    def tags(self) -> Array:
        table = self.layer.parents[1] @ self.siblings.effect.tags.T
        return table[self.origins()].astype(np.int64)

    def sets(self, rows: Array, contexts: Array) -> Array:
        sets, (asked, cases) = self.layer.parents[0], self.origins()
        starts = asked[rows, contexts, None] * sets.shape[1]
        return sets.take(self.siblings.effect.slots[cases[rows, contexts]] + starts)

    def filled(self, context: int, filling: str) -> str:
        operator, is_hole_left, family, *_ = self.siblings
        operands = (filling, family.text(self.members[context]))[:: 1 if is_hole_left else -1]
        return self.layer.filled(self.parents[context], operator.written(*operands))


class Contexts:
    def __init__(self, bank: Bank, binding: int) -> None:
        self._bank, self._seen, window = bank, Seen(), bank.window
        self._siblings = cache(lambda length: [*self._find_siblings(length)])
        sets = np.zeros((bank.rows, window.size + 1), bool)
        for row in range(bank.rows):
            sets[row, :-1] = bank.table.accepts(row, window.values)
        if bank.table.match == "modulo":  # an end slot stands for values of every remainder
            sets[:, [0, window.size - 1]] = False
        asks, need, uses = np.arange(bank.rows)[:, None], np.array([binding]), np.zeros(1, np.int64)
        promise = np.log(sets[:, :-1] @ window.weights).sum(keepdims=True)
        tags = (sets[:, :-1] @ window.tags).astype(np.int64)[:, None]
        self._seen.newcomers(ranked(hashed(tags, uses.copy()), need))
        self.layers = [Layer(0, sets, asks, need, uses, promise, lambda _, filling: filling)]

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    def grow(self, tick: Callable[[], None]) -> Layer:
        broods = []
        for layer in self.layers:
            for siblings in self._siblings(self.depth + 1 - layer.length):
                tick()
                if len(parents := self._parents(layer, siblings)):
                    broods.append(Brood(layer, siblings, parents))
        self.layers.append(self._best_of([each for each in broods if len(each.promise)], tick))
        return self.layers[-1]

    def _parents(self, layer: Layer, siblings: Siblings) -> Array:
        count = layer.parents[2].shape[1]
        is_free = layer.uses[:count] & siblings.family.uses == 0
        parents = np.flatnonzero(is_free & (layer.need[:count] <= siblings.operator.binding))
        return parents[: tuning.MOST_BROOD_CELLS // siblings.cases.size + 1]

    def _best_of(self, broods: list[Brood], tick: Callable[[], None]) -> Layer:
        rows, most = self._bank.rows, tuning.MOST_CONTEXT_CELLS // max(self._bank.rows, 8)
        if not broods:
            none = np.zeros(0, np.int64)
            sets, asks = self.layers[0].sets, none.reshape(rows, 0)
            return Layer(self.depth + 1, sets, asks, none, none, np.zeros(0), self.layers[0].filled)
        _keep_in(broods, np.sort(_likeliest(broods, 2 * most)))
        tags = np.hstack([brood.tags() for brood in broods])
        tick()
        need = np.concatenate([np.full(len(each.promise), each.siblings.need) for each in broods])
        uses = np.concatenate([brood.uses for brood in broods])
        new = self._seen.newcomers(ranked(hashed(tags, uses.copy()), need))
        _keep_in(broods, new)
        order = _likeliest(broods, most)
        kept = np.sort(order)
        promise = np.concatenate([brood.promise for brood in broods])[order]
        starts = _keep_in(broods, kept)
        sets, asks = self._sets(broods, starts, tags[:, new[kept]], tick)
        places = kept.searchsorted(order)

        def filled(context: int, filling: str) -> str:
            at = int(starts.searchsorted(places[context], "right")) - 1
            return broods[at].filled(places[context] - starts[at], filling)

        chosen = new[order]
        return Layer(
            self.depth + 1, sets, asks[:, places], need[chosen], uses[chosen], promise, filled
        )

    def _sets(
        self, broods: list[Brood], starts: Array, tags: Array, tick: Callable[[], None]
    ) -> tuple[Array, Array]:
        """Each different set, made once, and which of them each row of each context asks for."""
        _, firsts, asks = np.unique(tags, return_index=True, return_inverse=True)
        rows, contexts = np.divmod(firsts, tags.shape[1])
        sets = np.zeros((len(firsts), self._bank.window.size + 1), bool)
        order = contexts.argsort()
        for brood, start, own in zip(
            broods, starts, np.split(order, contexts[order].searchsorted(starts[1:])), strict=False
        ):
            tick()
            sets[own, :-1] = brood.sets(rows[own], contexts[own] - start)
        return sets, asks.reshape(tags.shape)

    def _find_siblings(self, length: int) -> Iterator[Siblings]:
        for operator in self._bank.operators:
            # A word's known side may need a space.
            for spaces in range(1 + operator.is_word):
                size = length - len(operator.symbol) - spaces
                if size == 0 if operator.is_unary else 0 < size <= tuning.LONGEST_SIBLING:
                    for is_hole_left in (False,) if operator.is_unary else (False, True):
                        yield from self._beside(operator, is_hole_left, size, length)

    def _beside(
        self, operator: Operator, is_hole_left: bool, size: int, length: int
    ) -> Iterator[Siblings]:
        bank, level = self._bank, self._bank.levels[size]
        for family in (level.right_of if is_hole_left else level.left_of)(operator, Sort.NARROW):
            if operator.is_word:
                order = -1 if is_hole_left else 1
                texts = ((family.text(at), "")[::order] for at in range(family.size))
                fits = [len(operator.written(*operands)) == length for operands in texts]
                family = family.chosen(np.flatnonzero(fits))
            if family.size:
                values = family.values(bank.rows)
                others, cases = np.unique(values, return_inverse=True)
                effect = bank.window.effect(operator, is_hole_left, others)
                yield Siblings(operator, is_hole_left, family, effect, cases.reshape(values.shape))


def _likeliest(broods: list[Brood], most: int) -> Array:
    """Places among all the broods' contexts, the likeliest first."""
    doubt = -np.concatenate([brood.promise for brood in broods])
    places = doubt.argpartition(most)[:most] if most < len(doubt) else np.arange(len(doubt))
    return places[doubt[places].argsort()]


def _keep_in(broods: list[Brood], places: Array) -> Array:
    """Keep those at these rising places. The result is where each brood now starts."""
    starts = np.cumsum([0, *(len(brood.promise) for brood in broods)])
    bounds = places.searchsorted(starts)
    for at, brood in enumerate(broods):
        brood.keep(places[bounds[at] : bounds[at + 1]] - starts[at])
    return bounds
