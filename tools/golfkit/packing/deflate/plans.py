"""Choosing a block's codes. The parse, the lengths and the header each depend on the others."""

import random
from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from golfkit.packing.deflate.header import FIRST_GUESS, LONGEST_CODE, Code, Header, header, huffman
from golfkit.packing.deflate.lengths import best_lengths
from golfkit.packing.deflate.parsing import DISTANCES, END, EXTRA_BITS, SYMBOLS, Matches

FIRST_LENGTHS = [6] * END + [5] * (DISTANCES - END) + [3] * (SYMBOLS - DISTANCES)
BITS_TO_DECLARE = 2  # about what one more symbol adds to the header
RARE = 3  # uses, up to which a symbol may cost more to declare than it saves


class Plan(NamedTuple):
    bits: int  # of the whole stream, with the escapes in its header
    lengths: list[int]
    counts: list[int]
    header: Header


def _plan(lengths: list[int], counts: list[int], guess: Code) -> Plan:
    head = header(lengths, guess)
    return Plan(head.cost + _data_bits(lengths, counts), lengths, counts, head)


def _data_bits(lengths: list[int], counts: list[int]) -> int:
    return sum(map(mul, counts, lengths)) + sum(map(mul, counts, EXTRA_BITS))


def _huffman(counts: Sequence[int]) -> list[int]:
    return huffman(counts[:DISTANCES], LONGEST_CODE) + huffman(counts[DISTANCES:], LONGEST_CODE)


def _rough_bits(counts: list[int]) -> int:
    return _data_bits(_huffman(counts), counts) + BITS_TO_DECLARE * sum(map(bool, counts))


def _with_room(code: Code) -> Code:
    """A guess in which every symbol can be written, though dearly."""
    return tuple(length or 9 for length in code)


def _tuned(counts: list[int], code: Code) -> Plan:
    plain = _huffman(counts)
    first = best_lengths(counts[:DISTANCES], code) or plain[:DISTANCES]
    second = best_lengths(counts[DISTANCES:], code) or plain[DISTANCES:]
    return _plan(first + second, counts, _with_room(code))


def first_plan(text: Matches, like: Plan | None = None) -> Plan:
    """Quickly, and better if the plan for a like text is known."""
    if like:
        lengths = [n or 8 * (symbol < END) or 9 for symbol, n in enumerate(like.lengths)]
        return _tuned(text.parse(lengths)[1], like.header.code)
    counts = text.parse(_huffman(text.parse(FIRST_LENGTHS)[1]))[1]
    return _tuned(counts, header(_huffman(counts), FIRST_GUESS).code)


def varied(text: Matches, plan: Plan, chance: random.Random) -> Plan:
    """A plan near this one, which may be better."""
    if chance.random() < 0.4:
        return _tuned(text.parse(plan.lengths)[1], _varied_code(plan.header.code, chance))
    rivals = [text.parse(_varied_lengths(plan, chance))[1] for _ in range(4)]
    others = [counts for counts in rivals if counts != plan.counts] or rivals
    counts = min(others, key=_rough_bits)
    return _tuned(counts, plan.header.code)


def _varied_lengths(plan: Plan, chance: random.Random) -> list[float]:
    """Some rare symbols of matches are ruled out, and some unused ones let in."""
    lengths: list[float] = [n or 9 for n in plan.lengths[: END + 1]]
    for symbol in range(END + 1, SYMBOLS):
        length, count, luck = plan.lengths[symbol], plan.counts[symbol], chance.random()
        if not length:
            lengths.append(FIRST_LENGTHS[symbol] + 2 if luck < 0.25 else 0)
        elif count <= RARE and luck < 0.12:
            lengths.append(0)
        else:
            lengths.append(length + chance.uniform(-0.9, 0.9))
    return lengths


def _varied_code(code: Code, chance: random.Random) -> Code:
    varied = [*code]
    longest = max(value for value in range(LONGEST_CODE + 1) if code[value])
    for _ in range(chance.randint(1, 3)):
        symbol = chance.choice([*range(1, min(longest + 1, LONGEST_CODE) + 1), 16, 16, 17])
        length = code[symbol]
        varied[symbol] = chance.choice([0, max(length - 1, 1), length + 1] if length else [2, 3, 4])
    return tuple(varied)
