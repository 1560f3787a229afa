"""Grids of noise, stripes or one letter, with words and crosses written on and over the edges."""

import random

from hypothesis import strategies as st

Grid = list[list[str]]
Stroke = tuple[int, int, str]  # a letter, and how far right and down from a shape's place it goes
SIDE = 140


def noise(letters: str, seed: int) -> Grid:
    chance = random.Random(seed)
    return [chance.choices(letters, k=SIDE) for _ in range(SIDE)]


def stripes(letters: str, across: int, down: int) -> Grid:
    """The letters over and over, which packs in far more matches than noise does."""
    return [
        [letters[(x * across + y * down) % len(letters)] for x in range(SIDE)] for y in range(SIDE)
    ]


def word(dx: int, dy: int) -> list[Stroke]:
    return [(step * dx, step * dy, letter) for step, letter in enumerate("XMAS")]


def cross(corners: str) -> list[Stroke]:
    places = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    return [(0, 0, "A"), *((x, y, letter) for (x, y), letter in zip(places, corners, strict=True))]


def written(grid: Grid, shapes: list[tuple[int, int, list[Stroke]]]) -> str:
    """The grid's text with the shapes on it. What leaves by one edge comes in by the opposite."""
    for x, y, shape in shapes:
        for dx, dy, letter in shape:
            grid[(y + dy) % SIDE][(x + dx) % SIDE] = letter
    return "".join("".join(row) + "\n" for row in grid)


LETTERS = st.sampled_from(["X", "M", "A", "S", "MAS", "XMAS", "XMASAM", "MASA"])
SLOPES = st.integers(-1, 2)
GRIDS = st.builds(noise, LETTERS, st.integers(0, 2**16)) | st.builds(
    stripes, LETTERS, SLOPES, SLOPES
)
PLACES = st.integers(0, SIDE - 1) | st.sampled_from([0, 1, 3, SIDE - 4, SIDE - 2, SIDE - 1])
WORDS = [word(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
CROSSES = [cross(corners) for corners in ("MMSS", "SMMS", "SSMM", "MSSM", "MSMS")]
SHAPES = st.tuples(PLACES, PLACES, st.sampled_from(WORDS + CROSSES))

inputs = st.builds(written, GRIDS, st.lists(SHAPES, max_size=30))
