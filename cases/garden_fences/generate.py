"""Gardens from one region to 19,600: noise, patches, rings, and corridors that wind."""

import random
from string import ascii_uppercase

from hypothesis import strategies as st

Pattern = list[list[int]]  # a number for each plot; like numbers get like plants
SIZE = 140
SPAN = range(SIZE)


def noise(chance: random.Random) -> Pattern:
    """Mostly 0, in a share that ranges from scattered plots to a single region."""
    share, others = chance.choice([0, 0.5, 0.6, 0.9, 0.999, 1]), chance.choice([1, 2, 25])
    return [
        [0 if chance.random() < share else chance.randint(1, others) for _ in SPAN] for _ in SPAN
    ]


def patches(chance: random.Random) -> Pattern:
    """Ragged fields: most plots copy the one above or the one to the left."""
    grid = [[chance.randrange(26) for _ in SPAN] for _ in SPAN]
    for y in SPAN:
        for x in SPAN:
            if chance.random() < 0.97:
                grid[y][x] = chance.choice([grid[y - 1][x], grid[y][x - 1]])
    return grid


def tiles(chance: random.Random) -> Pattern:
    """A small block repeated, which gives stripes, chessboards and lattices."""
    height, width = chance.randint(1, 4), chance.randint(1, 4)
    block = [[chance.randrange(2) for _ in range(width)] for _ in range(height)]
    return [[block[y % height][x % width] for x in SPAN] for y in SPAN]


def rings(chance: random.Random) -> Pattern:
    """Square rings, each in the hole of the last."""
    width, plants = chance.randint(1, 5), chance.choice([2, 3, 26])
    return [[min(x, y, SIZE - 1 - x, SIZE - 1 - y) // width % plants for x in SPAN] for y in SPAN]


def maze(chance: random.Random) -> Pattern:
    """Corridors of 0 that branch and double back in all four directions."""
    grid = [[1] * SIZE for _ in SPAN]
    grid[0][0], trail = 0, [(0, 0)]
    while trail:
        y, x = trail[-1]
        rooms = [(y - 2, x), (y + 2, x), (y, x - 2), (y, x + 2)]
        closed = [(v, u) for v, u in rooms if v in SPAN and u in SPAN and grid[v][u]]
        if closed:
            v, u = chance.choice(closed)
            grid[v][u] = grid[(y + v) // 2][(x + u) // 2] = 0
            trail.append((v, u))
        else:
            trail.pop()
    return grid


@st.composite
def gardens(draw: st.DrawFn) -> str:
    chance = random.Random(draw(st.integers(0, 2**16)))
    grid = draw(st.sampled_from([noise, patches, tiles, rings, maze]))(chance)
    for _ in range(draw(st.integers(0, 3))):
        grid = [list(column) for column in zip(*reversed(grid), strict=True)]
    plants = chance.sample(ascii_uppercase, 26)
    return "".join("".join(plants[number] for number in row) + "\n" for row in grid)


inputs = gardens()
