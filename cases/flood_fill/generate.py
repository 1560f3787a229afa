"""Grids of every size: noise, and the winding patches that a fill finds hardest."""

import random

from hypothesis import strategies as st

Grid = list[list[int]]
MAX_SIDE = 30


def noise(height: int, width: int, chance: random.Random) -> Grid:
    """Mostly 0, in a share that ranges from scattered cells to a single patch."""
    share, others = chance.choice([0.3, 0.6, 0.7, 0.9, 1]), chance.choice([1, 2, 9])
    return [
        [0 if chance.random() < share else chance.randint(1, others) for _ in range(width)]
        for _ in range(height)
    ]


def snake(height: int, width: int, chance: random.Random) -> Grid:
    """A corridor of 0 along every other row, joined at the right and the left in turn."""
    return [
        [int(y % 2 == 1 and x != (width - 1 if y % 4 == 1 else 0)) for x in range(width)]
        for y in range(height)
    ]


def maze(height: int, width: int, chance: random.Random) -> Grid:
    """Corridors of 0 that branch and double back in all four directions."""
    grid = [[1] * width for _ in range(height)]
    grid[0][0], trail = 0, [(0, 0)]
    while trail:
        y, x = trail[-1]
        rooms = [(y - 2, x), (y + 2, x), (y, x - 2), (y, x + 2)]
        closed = [(v, u) for v, u in rooms if 0 <= v < height and 0 <= u < width and grid[v][u]]
        if closed:
            v, u = chance.choice(closed)
            grid[v][u] = grid[(y + v) // 2][(x + u) // 2] = 0
            trail.append((v, u))
        else:
            trail.pop()
    return grid


SIDES = st.integers(1, MAX_SIDE) | st.just(MAX_SIDE)
UP_TO = [st.integers(0, most) for most in range(MAX_SIDE)]
PATTERNS = st.sampled_from([noise, snake, maze])
SEEDS, TURNED = st.integers(0, 2**16), st.booleans()


@st.composite
def calls(draw: st.DrawFn) -> tuple[Grid, int, int, int]:
    height, width = draw(SIDES), draw(SIDES)
    grid = draw(PATTERNS)(height, width, random.Random(draw(SEEDS)))
    if draw(TURNED):
        grid = [list(column) for column in zip(*grid, strict=True)]
    shift = draw(UP_TO[9])
    grid = [[(colour + shift) % 10 for colour in line] for line in grid]
    return grid, draw(UP_TO[len(grid) - 1]), draw(UP_TO[len(grid[0]) - 1]), draw(UP_TO[9])


inputs = calls()
