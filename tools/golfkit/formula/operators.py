"""Python's operators on whole numbers: how tightly each binds, and its effect on arrays."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Test = Callable[[Array], Array]

OVERFLOW = 2**62  # stands for any result too large to work out
MOST_BITS = 62


class Binding(IntEnum):
    OR = 0
    AND = 1
    COMPARISON = 2
    BIT_OR = 3
    BIT_XOR = 4
    BIT_AND = 5
    SHIFT = 6
    SUM = 7
    PRODUCT = 8
    SIGN = 9
    POWER = 10
    ATOM = 11


@dataclass(frozen=True, eq=False)
class Operator:
    """Signs and brackets have an empty left operand, so that all can be treated alike."""

    symbol: str
    binding: Binding
    apply: Callable[[Array, Array], Array]
    takes: Test | None = None  # which right operands it can take
    commutes: bool = False

    @property
    def is_unary(self) -> bool:
        return self.binding in (Binding.SIGN, Binding.ATOM)

    @property
    def is_word(self) -> bool:
        return self.symbol.isalpha()

    @property
    def left(self) -> int:
        """How tightly the left operand must bind."""
        return self.binding + (self.binding in (Binding.COMPARISON, Binding.POWER))

    @property
    def right(self) -> int:
        if self.binding >= Binding.SIGN:
            return Binding.OR if self is BRACKETS else Binding.SIGN
        return self.binding + 1

    def written(self, left: str, right: str) -> str:
        if self is BRACKETS:
            return f"({right})"
        if not self.is_word:
            return left + self.symbol + right
        stem = left.rstrip("0123456789")
        reads_as_octal = left[len(stem) :] == "0" and self.symbol == "or"
        before = " " * (_is_in_word(stem[-1:]) or reads_as_octal)
        return left + before + self.symbol + " " * _is_in_word(right[:1]) + right


def _is_in_word(character: str) -> bool:
    return bool(character) and f"_{character}".isidentifier()


def _is_divisor(values: Array) -> Array:
    return np.not_equal(values, 0)


def _is_count(values: Array) -> Array:
    return values >= 0


def _is_small_count(values: Array) -> Array:
    return (values >= 0) & (values <= MOST_BITS)


def _shifted(values: Array, counts: Array) -> Array:
    result = values << counts
    return np.where(result >> counts == values, result, OVERFLOW)


def _power(bases: Array, exponents: Array) -> Array:
    fits = np.log2(np.abs(bases) + 0.01) * exponents < MOST_BITS
    return np.power(bases, exponents, out=np.full(fits.shape, OVERFLOW), where=fits)


def _comparison(symbol: str, compare: np.ufunc) -> Operator:
    def apply(left: Array, right: Array) -> Array:
        return compare(left, right).astype(np.int64)

    return Operator(symbol, Binding.COMPARISON, apply, commutes=symbol in ("==", "!="))


BRACKETS = Operator("()", Binding.ATOM, lambda blank, value: blank + value)
BINARY = {
    each.symbol: each
    for each in (
        Operator("**", Binding.POWER, _power, _is_small_count),
        Operator("%", Binding.PRODUCT, np.remainder, _is_divisor),
        Operator("//", Binding.PRODUCT, np.floor_divide, _is_divisor),
        Operator("*", Binding.PRODUCT, np.multiply, commutes=True),
        Operator("+", Binding.SUM, np.add, commutes=True),
        Operator("-", Binding.SUM, np.subtract),
        Operator("<<", Binding.SHIFT, _shifted, _is_small_count),
        Operator(">>", Binding.SHIFT, np.right_shift, _is_count),
        Operator("&", Binding.BIT_AND, np.bitwise_and, commutes=True),
        Operator("^", Binding.BIT_XOR, np.bitwise_xor, commutes=True),
        Operator("|", Binding.BIT_OR, np.bitwise_or, commutes=True),
        _comparison("<", np.less),
        _comparison(">", np.greater),
        _comparison("<=", np.less_equal),
        _comparison(">=", np.greater_equal),
        _comparison("==", np.equal),
        _comparison("!=", np.not_equal),
        Operator("and", Binding.AND, lambda left, right: np.where(left, right, left)),
        Operator("or", Binding.OR, lambda left, right: np.where(left, left, right)),
    )
}
SIGNS = (
    Operator("-", Binding.SIGN, np.subtract),
    Operator("~", Binding.SIGN, lambda blank, value: blank + ~value),
)
SYMBOLS = (*BINARY, "~")


def allowed_by(symbols: Collection[str]) -> list[Operator]:
    """Less those that only mirror another."""
    mirrored = {symbol.replace("<", ">") for symbol in ("<", "<=") if symbol in symbols}
    chosen = (each for each in (*SIGNS, *BINARY.values()) if each.symbol in symbols)
    return [BRACKETS, *(each for each in chosen if each.symbol not in mirrored)]


def bracketed(text: str, binding: int, need: int) -> str:
    return text if binding >= need else f"({text})"
