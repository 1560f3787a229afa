"""The families that each new level of the bank gives rise to, and how promising each is."""

from collections.abc import Iterator
from typing import NamedTuple

from golfkit.formula import tuning
from golfkit.formula.bank import Bank, Level, Sort, products
from golfkit.formula.families import Family, literals
from golfkit.formula.operators import BINARY, Operator
from golfkit.formula.window import NO_WINDOW

# How often each operator makes something small and varied of a large operand.
YIELDS = {"%": 1.0, "&": 0.1, "//": 0.1, ">>": 0.05}
RARELY = 0.003
MOST_DIGITS = {
    "%": tuning.MOST_DIGITS_SIEVED,
    "//": tuning.MOST_DIGITS_TRIED,
    ">>": tuning.MOST_DIGITS_TRIED,
}
FEWEST_DIGITS = tuning.DIGITS_IN_BANK + 1


class RatedFamily(NamedTuple):
    family: Family
    quality: float
    is_stored: bool = False
    is_sieved: bool = False
    is_bankable: bool = False  # then a deeper bank makes it needless


def rated_families(bank: Bank) -> Iterator[RatedFamily]:
    level = bank.levels[-1]
    found = [*_stored(level)]
    for operator in (each for each in bank.operators if not each.is_unary):
        if not operator.is_word:
            found += _with_long_literals(bank, level, operator)
        if not operator.is_word or bank.window is NO_WINDOW:
            found += _beyond_the_bank(bank, level, operator)
    yield from found
    if bank.table.match == "distinct":
        for rated in found:
            yield from _within_bound(bank, rated)


def _stored(level: Level) -> Iterator[RatedFamily]:
    for binding in level.bindings:
        for mask, quality in ((level.is_narrow, 1), (~level.is_narrow, 2 * RARELY)):
            for family in level.where(mask & (level.binding == binding), binding):
                yield RatedFamily(family, quality, is_stored=True)


def _beyond_the_bank(bank: Bank, new: Level, operator: Operator) -> Iterator[RatedFamily]:
    """Pairs that contexts miss, as one operand is wide."""
    sorts = (
        (Sort.WIDE, Sort.ANY, YIELDS.get(operator.symbol, RARELY)),
        (Sort.NARROW, Sort.WIDE, RARELY),
    )
    for old in bank.levels[1:]:
        for left, right in dict.fromkeys([(new, old), (old, new)]):
            for left_sort, right_sort, quality in sorts:
                lefts, rights = (
                    left.left_of(operator, left_sort),
                    right.right_of(operator, right_sort),
                )
                for family in products(lefts, operator, rights):
                    yield RatedFamily(family, quality, is_bankable=not operator.is_word)


def _with_long_literals(bank: Bank, level: Level, operator: Operator) -> Iterator[RatedFamily]:
    narrow = level.right_of(operator, Sort.VARYING | Sort.NARROW)
    wide = level.right_of(operator, Sort.VARYING | Sort.WIDE)
    for digits in range(FEWEST_DIGITS, MOST_DIGITS.get(operator.symbol, FEWEST_DIGITS) + 1):
        numbers = [literals(digits)]
        if operator.symbol == "%":
            yield from (_remainders(each, digits) for each in products(numbers, operator, narrow))
        large = products(numbers, operator, wide if operator.symbol == "%" else narrow + wide)
        if digits <= FEWEST_DIGITS + 1 and operator.symbol not in ("**", "<<"):
            large += products(level.left_of(operator, Sort.VARYING | Sort.WIDE), operator, numbers)
        for family in large if digits <= tuning.MOST_DIGITS_TRIED else ():
            yield RatedFamily(family, RARELY)
            if operator.symbol in MOST_DIGITS:
                yield from _made_small(bank, family, range(1, 100), 0.3)


def _remainders(family: Family, digits: int) -> RatedFamily:
    """For `N%K` with a narrow K, the richest family of all."""
    if digits < tuning.FEWEST_DIGITS_SIEVED:
        return RatedFamily(family, 1)
    gain = tuning.SIEVING_GAIN ** (digits - tuning.FEWEST_DIGITS_SIEVED + 1)
    return RatedFamily(family, gain, is_sieved=True)


def _within_bound(bank: Bank, rated: RatedFamily) -> Iterator[RatedFamily]:
    """A goal of distinct values has no contexts, and is nearly always met by a last `%` or `&`."""
    table = bank.table
    numbers = range(max(len({*table.goal}) - 1, table.bound - 8, 1), table.bound + 1)
    return _made_small(bank, rated.family, numbers, 100 * rated.quality**0.5)


def _made_small(
    bank: Bank, family: Family, numbers: range, quality: float
) -> Iterator[RatedFamily]:
    """By a second operator, as in `N//x%7`."""
    for operator in (BINARY["%"], BINARY["&"]):
        if operator in bank.operators and family.binding >= operator.left:
            for digits in range(len(str(numbers[0])), len(str(numbers[-1])) + 1):
                rights = [literals(digits, numbers[0], numbers[-1])]
                for each in products([family], operator, rights):
                    yield RatedFamily(each, quality * YIELDS[operator.symbol])
