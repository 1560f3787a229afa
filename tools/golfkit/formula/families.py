"""Many expressions of one length, worked out a row at a time and only when asked."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np

from golfkit.formula.operators import Array, Binding, Operator

LEAST_RUN = 512  # NumPy is slow where an array's last axis is short


class Family(ABC):
    __slots__ = ()

    size: int
    length: int
    binding: int  # the loosest of any member
    uses: int  # a bit for each variable that may appear only once

    @abstractmethod
    def row(self, row: int) -> Array:
        """Each member's value in one row of the table."""

    @abstractmethod
    def text(self, member: int) -> str: ...

    @abstractmethod
    def chosen(self, members: Array) -> "Family": ...

    def pieces(self, most: int) -> Iterator["Family"]:
        if self.size <= most:
            yield self
            return
        for start in range(0, self.size, most):
            yield self.chosen(np.arange(start, min(start + most, self.size)))

    def values(self, rows: int) -> Array:
        return np.stack([self.row(row) for row in range(rows)])


class Stored(Family):
    """Some columns of an array of values."""

    def __init__(
        self,
        store: Array,
        columns: Array,
        write: Callable[[int], str],
        traits: tuple[int, int, int],
    ) -> None:
        self._store, self._columns, self._write, self._traits = store, columns, write, traits
        self.size, (self.length, self.binding, self.uses) = len(columns), traits

    def row(self, row: int) -> Array:
        return self._store[row].take(self._columns)

    def text(self, member: int) -> str:
        return self._write(int(self._columns[member]))

    def chosen(self, members: Array) -> Family:
        return Stored(self._store, self._columns.take(members), self._write, self._traits)


def single(text: str, values: Sequence[int], uses: int = 0) -> Family:
    store = np.array(values, np.int64)[:, None]
    return Stored(store, np.zeros(1, np.intp), lambda _: text, (len(text), Binding.ATOM, uses))


class Numbers(Family):
    """Literals with the same number of digits."""

    binding, uses = Binding.ATOM, 0

    def __init__(self, numbers: range | Array, digits: int) -> None:
        self._numbers, self.size, self.length = numbers, len(numbers), digits

    @cached_property
    def _array(self) -> Array:
        numbers = self._numbers
        return np.arange(numbers.start, numbers.stop) if isinstance(numbers, range) else numbers

    def row(self, row: int) -> Array:
        return self._array

    def text(self, member: int) -> str:
        return str(self._numbers[member])

    def chosen(self, members: Array) -> Family:
        if isinstance(self._numbers, range):
            return Numbers(members + self._numbers.start, self.length)
        return Numbers(self._numbers.take(members), self.length)


def literals(digits: int, least: int = 0, most: int = 2**62) -> Family:
    shortest = 10 ** (digits - 1) if digits > 1 else 0
    return Numbers(range(max(shortest, least), min(10**digits, most + 1)), digits)


class Pairs(Family):
    """An operator between the members of two families, first with first and so on."""

    def __init__(self, left: Family, operator: Operator, right: Family) -> None:
        self.left, self.operator, self.right = left, operator, right
        self.length = left.length + len(operator.symbol) + right.length
        self.size, self.binding, self.uses = left.size, operator.binding, left.uses | right.uses

    def row(self, row: int) -> Array:
        return self.operator.apply(self.left.row(row), self.right.row(row))

    def text(self, member: int) -> str:
        return self.operator.written(self.left.text(member), self.right.text(member))

    def chosen(self, members: Array) -> Family:
        return Pairs(self.left.chosen(members), self.operator, self.right.chosen(members))


class Product(Pairs):
    """An operator between each member of one family and each of another."""

    def __init__(self, left: Family, operator: Operator, right: Family) -> None:
        super().__init__(left, operator, right)
        self.size, self._is_left_larger = left.size * right.size, left.size > right.size

    def row(self, row: int) -> Array:
        left, right = self.left.row(row), self.right.row(row)
        if self._is_left_larger:
            return self.operator.apply(left, right[:, None]).ravel()
        return self.operator.apply(left[:, None], right).ravel()

    def text(self, member: int) -> str:
        return self.chosen(np.array([member])).text(0)

    def chosen(self, members: Array) -> Family:
        run = max(self.left.size, self.right.size)
        slow = members // run
        fast = members - slow * run
        left, right = (fast, slow) if self._is_left_larger else (slow, fast)
        return Pairs(self.left.chosen(left), self.operator, self.right.chosen(right))

    def pieces(self, most: int) -> Iterator[Family]:
        order = 1 if self._is_left_larger else -1
        larger, smaller = (self.left, self.right)[::order]
        for run in larger.pieces(min(most, max(LEAST_RUN, most // smaller.size))):
            for others in smaller.pieces(most // run.size):
                left, right = (run, others)[::order]
                yield Product(left, self.operator, right)
