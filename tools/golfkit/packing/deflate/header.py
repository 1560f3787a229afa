"""Huffman codes, and the header that declares them."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from golfkit.packing.deflate.parsing import DISTANCES, END, NEVER

AGAIN, FEW_ZEROS, MANY_ZEROS = 16, 17, 18
# For each symbol that stands for a run: the least and the most that it repeats, and its extra bits.
RUNS = {AGAIN: (3, 6, 2), FEW_ZEROS: (3, 10, 3), MANY_ZEROS: (11, 138, 7)}
ORDER = (16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15)
LONGEST_CODE, LONGEST_IN_HEADER = 15, 7
ALWAYS_ESCAPED = b"\0\r\n"  # in a literal on one line

Field = tuple[int, int]  # a value, and its width in bits
Code = tuple[int, ...]  # the length of each symbol's code; 0 for none
Run = tuple[int, tuple[tuple[int, int], ...]]  # bits; symbols, each with how many it stands for
FIRST_GUESS: Code = (3,) * len(ORDER)


def huffman(counts: Sequence[int], longest: int) -> list[int]:
    """The code lengths. Counts are evened out until none is too long."""
    lengths = [0] * len(counts)
    heap = [(count, [symbol]) for symbol, count in enumerate(counts) if count]
    heapq.heapify(heap)
    if len(heap) == 1:
        lengths[heap[0][1][0]] = 1
    while len(heap) > 1:
        (count, symbols), (more, others) = heapq.heappop(heap), heap[0]
        heapq.heapreplace(heap, (count + more, both := symbols + others))
        for symbol in both:
            lengths[symbol] += 1
    if max(lengths) > longest:
        return huffman([(count + 1) // 2 for count in counts], longest)
    return lengths


def fields(lengths: Sequence[int]) -> list[Field]:
    """Each symbol's code, in the order that its bits are written."""
    found, code, last = [(0, 0)] * len(lengths), 0, 0
    for length, symbol in sorted((n, symbol) for symbol, n in enumerate(lengths) if n):
        code <<= length - last
        found[symbol] = int(f"{code:0{length}b}"[::-1], 2), length
        code, last = code + 1, length
    return found


@lru_cache(maxsize=2**16)
def run(value: int, count: int, costs: tuple[int, int, int, int]) -> Run:
    """The cheapest way to say a length so many times, by `run_costs`."""
    if count == 0:
        return 0, ()
    ways = [(value, 1, costs[0])]
    for symbol, cost in zip(RUNS, costs[1:], strict=True):
        least, most, extra = RUNS[symbol]
        most = min(most, count - (symbol == AGAIN))
        if most >= least and cost < NEVER and (symbol == AGAIN or value == 0):
            ways += [(symbol, n, cost + extra) for n in {least, most, max(least, most - 2)}]
    rests = ((symbol, n, cost, run(value, count - n, costs)) for symbol, n, cost in ways)
    return min((bits + cost, (*symbols, (symbol, n))) for symbol, n, cost, (bits, symbols) in rests)


def run_costs(code: Code, value: int) -> tuple[int, int, int, int]:
    zeros = (code[FEW_ZEROS], code[MANY_ZEROS]) if value == 0 else (0, 0)
    return code[value] or NEVER, code[AGAIN] or NEVER, zeros[0] or NEVER, zeros[1] or NEVER


class Header(NamedTuple):
    cost: int  # in bits, with what escapes add
    code: Code  # in which the lengths are written
    field: Field


def header(lengths: Sequence[int], guess: Code) -> Header:
    """A short header for the lengths, given a guess at its own code."""
    first, second = (
        bytes(each).rstrip(b"\0") for each in (lengths[:DISTANCES], lengths[DISTANCES:])
    )
    second = second or b"\0"
    start = [(0b101, 3), (len(first) - END - 1, 5), (len(second) - 1, 5)]  # a last, dynamic block
    costs = [run_costs(guess, value) for value in range(LONGEST_CODE + 1)]
    runs = (run(v, len([*same]), costs[v]) for v, same in groupby(first + second))
    symbols = [each for _, some in runs for each in some]
    found = []
    for code, padding in _own_codes([symbol for symbol, _ in symbols]):
        value, width = field = joined([*start, *_fields(symbols, code, padding)])
        whole_bytes = value.to_bytes(width // 8 + 1, "little")[:-1]
        found.append(Header(width + 8 * sum(map(whole_bytes.count, ALWAYS_ESCAPED)), code, field))
        if min(found).cost == found[0].field[1]:
            break
    return min(found)


def _own_codes(symbols: list[int]) -> Iterator[tuple[Code, int]]:
    """The best code, then others that may need fewer escapes; each with needless lengths to add."""
    counts = [symbols.count(symbol) for symbol in range(len(ORDER))]
    best = tuple(huffman(counts, LONGEST_IN_HEADER))
    yield best, 0
    # Three unused symbols in a row make a NUL, and in the ORDER every other one is seldom used.
    for symbol in (4, 6, 2):
        if not counts[symbol]:
            more = [2 * count + (at == symbol) for at, count in enumerate(counts)]
            yield tuple(huffman(more, LONGEST_IN_HEADER)), 0
    yield best, 1


def _fields(symbols: list[tuple[int, int]], code: Code, padding: int) -> Iterator[Field]:
    needed = len(bytes(code[symbol] for symbol in ORDER).rstrip(b"\0"))
    declared = ORDER[: max(4, needed) + padding]
    yield len(declared) - 4, 4
    yield from ((code[symbol], 3) for symbol in declared)
    codes = fields(code)
    for symbol, count in symbols:
        yield codes[symbol]
        if symbol in RUNS:
            yield count - RUNS[symbol][0], RUNS[symbol][2]


def joined(some: Iterable[Field]) -> Field:
    whole = total = 0
    for value, width in some:
        whole, total = whole | value << total, total + width
    return whole, total
