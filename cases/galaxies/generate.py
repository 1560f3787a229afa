"""Skies from empty to full, with few or many empty lines, and a few galaxies placed at will."""

import random

from hypothesis import strategies as st

Point = tuple[int, int]
SIDE = 140


def picture(galaxies: set[Point]) -> str:
    rows = ("".join(".#"[(x, y) in galaxies] for x in range(SIDE)) for y in range(SIDE))
    return "\n".join(rows) + "\n"


def scattered(density: float, rows: int, columns: int, seed: int) -> set[Point]:
    """Galaxies that keep to so many rows and columns."""
    chance = random.Random(seed)
    ys, xs = chance.sample(range(SIDE), rows), chance.sample(range(SIDE), columns)
    return {(x, y) for y in ys for x in xs if chance.random() < density}


def clusters(size: int) -> set[Point]:
    """A full square in each corner, which makes for the largest sums."""
    lines = [*range(size), *range(SIDE - size, SIDE)]
    return {(x, y) for y in lines for x in lines}


PLACES = st.integers(0, SIDE - 1) | st.sampled_from([0, SIDE - 1])
LINES = st.integers(1, SIDE) | st.sampled_from([1, SIDE - 1, SIDE])
DENSITIES = st.sampled_from([0.002, 0.02, 0.5, 1])

inputs = st.one_of(
    st.sets(st.tuples(PLACES, PLACES), max_size=8),
    st.builds(scattered, DENSITIES, LINES, LINES, st.integers(0, 2**16)),
    st.builds(clusters, st.integers(1, SIDE // 2)),
).map(picture)
