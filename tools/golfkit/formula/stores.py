"""Answers that store the goal: in the bits of a number, a string or a list. One always exists."""

from collections.abc import Iterator
from functools import reduce
from itertools import zip_longest
from operator import and_

import numpy as np

from golfkit.formula import tuning
from golfkit.formula.bank import Bank, Level
from golfkit.formula.operators import BINARY, Array, Binding
from golfkit.formula.table import Table

Written = tuple[str, int]  # an expression, and how tightly it binds

PRINTABLE = sorted({*range(32, 127)} - {*b'"\\'})
MOST_TRIED = 12  # indexes of one length
LARGEST_SHIFT = 4000
MOST_WIDE_CELLS = 200_000


def without_index(table: Table) -> Iterator[Written]:
    names, example = ",".join(table.inputs), table.example
    keys = [str(row[0] if len(row) == 1 else row).replace(" ", "") for row in table.rows]
    items = (f"{key}:{value}" for key, value in zip_longest(keys, example, fillvalue=0))
    yield "{" + ",".join(items) + f"}}[{names}]", Binding.ATOM
    if len({*example}) == 1:
        yield str(example[0]), Binding.SIGN if example[0] < 0 else Binding.ATOM
    if len(table.inputs) > 1:
        return
    values = {row[0]: value for row, value in zip(table.rows, example, strict=False)}
    if {*example} == {0, 1}:
        members = [key for key in values if values[key]]
        yield f"{names} in{{{','.join(map(str, members))}}}", Binding.COMPARISON
        yield f"{names} in {_bytes(members)}", Binding.COMPARISON
    keys_by_value = {value: key for key, value in values.items() if value >= 0}
    if keys_by_value and max(keys_by_value) < 2 * len(values):
        spare = min({*PRINTABLE} - values.keys(), default=0)
        listed = [keys_by_value.get(at, spare) for at in range(max(keys_by_value) + 1)]
        yield f"{_bytes(listed)}.find({names})", Binding.ATOM


def look_ups(bank: Bank, best: int) -> Iterator[Written]:
    """Such as `b"425"[x%3]-48`. An index may count from either end."""
    level, table = bank.levels[-1], bank.table
    sizes = np.maximum(level.most + 1, 0) - np.minimum(level.least, 0)
    columns = np.flatnonzero(sizes < min(best - level.length - 4, 8 * len(table.goal)))
    parts = np.array_split(columns, 1 + len(columns) * bank.rows // tuning.PIECE // 8)
    example = np.array(table.example)
    indexes = level.values[: len(example)]
    columns = np.concatenate([each[_keeps_apart(indexes[:, each], example)] for each in parts])
    for column in columns[sizes[columns].argsort()[:MOST_TRIED]]:
        index, cells = level.text(column), _cells(level.values[:, column].tolist(), table.example)
        spare = min(table.example, key=lambda value: len(str(value)))
        listed = [spare if cell is None else cell for cell in cells]
        yield f"[{','.join(map(str, listed))}][{index}]", Binding.ATOM
        yield f"{_bytes(listed)}[{index}]", Binding.ATOM
        for symbol in sorted({"-", "%"} & {*bank.rules.operators}):
            if coded := _printable(listed, symbol):
                yield f"{_bytes(coded[0])}[{index}]{symbol}{coded[1]}", BINARY[symbol].binding


def _keeps_apart(indexes: Array, example: Array) -> Array:
    """For each column, whether rows that share an index also share their value."""
    labels = np.unique(example, return_inverse=True)[1]
    keys = np.sort(indexes * len(example) + labels[:, None], axis=0)
    shares_index = np.diff(keys // len(example), axis=0) == 0
    return ~(shares_index & (np.diff(keys, axis=0) != 0)).any(axis=0)


def _cells(indexes: list[int], example: list[int]) -> list[int | None]:
    """The shortest list in which indexes from the two ends do not clash."""
    size = max(max(indexes) + 1, -min(indexes))
    while True:
        pairs = {(index % size, value) for index, value in zip(indexes, example, strict=False)}
        if len(cells := dict(pairs)) == len(pairs):
            return [cells.get(at) for at in range(size)]
        size += 1


def _printable(values: list[int], symbol: str) -> tuple[list[int], int] | None:
    """Printable codes, and the least number that turns them into the values by this operator."""
    for number in range(1, 200):
        decode = number.__rsub__ if symbol == "-" else number.__rmod__
        codes = {decode(code): code for code in PRINTABLE}
        if codes.keys() >= {*values}:
            return [codes[value] for value in values], number
    return None


def _bytes(values: list[int]) -> str:
    """A literal in plain ASCII. A value that no byte can hold makes it one that fails."""
    codes = "".join(chr(each) if each in PRINTABLE else f"\\x{each % 256:02x}" for each in values)
    return f'b"{codes}"'


def bit_tables(bank: Bank, best: int) -> Iterator[Written]:
    """Such as `150>>x&1`. Fields may overlap, where their bits agree."""
    level, allowed, example = bank.levels[-1], {*bank.rules.operators}, bank.table.example
    if not allowed >= {">>", "&"}:
        return
    common, least = reduce(and_, example), min(example)
    forms = [("{}", 0, Binding.BIT_AND)] * (least >= 0)
    if common > 0 and least >= 0 and "|" in allowed:
        forms.append((f"{{}}|{common}", common, Binding.BIT_OR))
    if least and ("+" if least > 0 else "-") in allowed:
        forms.append((f"({{}}){least:+}", least, Binding.SUM))
    for form, offset, binding in forms:
        fields = [value - offset for value in example]
        for text in _bit_table(level, fields, best - len(form) + 2, "~" in allowed):
            yield form.format(text), binding


def _bit_table(level: Level, fields: list[int], best: int, may_invert: bool) -> Iterator[str]:
    mask = reduce(int.__or__, fields)
    most = min(4 * (best - level.length - 4), LARGEST_SHIFT)  # a digit holds at most four bits
    suits = (level.binding >= Binding.SUM) & (level.least >= 0) & (level.most < most)
    fits_word = level.most + mask.bit_length() < 63
    wide = np.flatnonzero(suits & ~fits_word)[: MOST_WIDE_CELLS // len(fields)]
    for columns, dtype in ((np.flatnonzero(suits & fits_word), np.int64), (wide, object)):
        ones = zeros = np.zeros(len(columns), dtype)
        for row, field in enumerate(fields):
            shifts = level.values[row].take(columns).astype(dtype)
            ones, zeros = ones | field << shifts, zeros | (mask ^ field) << shifts
            agree = ones & zeros == 0
            columns, ones, zeros = columns[agree], ones[agree], zeros[agree]
        for sign, numbers in (("", ones), ("~", zeros))[: len(columns) and 1 + may_invert]:
            at = numbers.argmin()
            number = min(str(numbers[at]), hex(numbers[at]), key=len)
            yield f"{sign}{number}>>{level.text(columns[at])}&{mask}"
