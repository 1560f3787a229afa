"""Keeping one of each kind, from millions, by sorting their hashes."""

from collections.abc import Iterable

import numpy as np

from golfkit.formula.operators import Array

MULTIPLIER = 0x1E3779B97F4A7C15
RANKS = 16


def hashed(rows: Iterable[Array], start: Array) -> Array:
    """One hash for each column, mixed into `start`. Only its high bits are any good."""
    for row in rows:
        start *= MULTIPLIER
        start += row
    start *= MULTIPLIER
    return start


def ranked(hashes: Array, rank: int | Array) -> Array:
    """Of things with the same hash, that with the lowest rank is the one to keep."""
    return hashes & -RANKS | rank


class Seen:
    def __init__(self) -> None:
        self._keys = np.zeros(0, np.int64)

    def newcomers(self, keys: Array) -> Array:
        """The places of the ranked hashes that are new, or that outrank their like."""
        place_bits = len(keys).bit_length()
        low_bits = place_bits + RANKS.bit_length() - 1
        # Hash, rank and place share one number, as sorting numbers is ten times as quick.
        packed = np.concatenate([self._keys, keys])
        ranks = (packed & RANKS - 1) << place_bits
        packed &= -1 << low_bits
        packed |= ranks
        del ranks
        packed[len(self._keys) :] += np.arange(1, len(keys) + 1)
        packed.sort()
        is_first = np.ones(len(packed), bool)
        is_first[1:] = (packed[1:] ^ packed[:-1]) >> low_bits
        places = packed[is_first] & (1 << place_bits) - 1
        places = np.sort(places[places > 0]) - 1
        self._keys = np.concatenate([self._keys, keys[places]])
        return places
