"""Complete hands and near misses. Fourteen tiles taken at random are hardly ever either."""

from random import Random

from hypothesis import strategies as st

KINDS = 34
ORPHANS = [*range(7), 7, 15, 16, 24, 25, 33]


def neighbours(random: Random) -> list[int]:
    """A stretch of tiles. A short one makes sets overlap, and any may cross the end of a suit."""
    start, length = random.randrange(KINDS), random.choice([4, 5, 7, 9, 12, KINDS])
    return [(start + step) % KINDS for step in range(length)]


def pair_and_sets(random: Random) -> list[int]:
    """Its runs may be false: among the honours, or from one suit into the next."""
    pair, *starts = random.choices(neighbours(random), k=5)
    tiles = [pair, pair]
    for start in starts:
        step = random.choice([0, 1, 1])
        tiles += [(start + step * place) % KINDS for place in range(3)]
    return tiles


def pairs(random: Random) -> list[int]:
    """Seven pairs, which may not all differ."""
    return 2 * random.sample(neighbours(random) * 2, 7)


def pairs_and_triples(random: Random) -> list[int]:
    """Four pairs and two triples also make fourteen."""
    tiles = random.choices(neighbours(random), k=6)
    return 2 * tiles[:4] + 3 * tiles[4:]


def orphans(random: Random) -> list[int]:
    return [*ORPHANS, random.choice(ORPHANS)]


def heap(random: Random) -> list[int]:
    return random.sample(neighbours(random) * 4, 14)


def written(tiles: list[int], random: Random) -> str:
    return "".join(chr(0x1F000 + tile) for tile in random.sample(tiles, len(tiles)))


def hand(random: Random) -> str:
    """One of those forms, with up to two tiles changed."""
    forms = [pair_and_sets, pairs, pairs_and_triples, orphans, heap]
    while True:
        tiles = random.choices(forms, weights=[6, 2, 1, 2, 2])[0](random)
        for place in random.sample(range(14), random.choice([0, 0, 0, 1, 1, 2])):
            tiles[place] = (tiles[place] + random.choice([-1, 1, random.randrange(KINDS)])) % KINDS
        if max(map(tiles.count, tiles)) <= 4:
            return written(tiles, random)


def hands(seed: int, count: int) -> list[str]:
    """One of them is sure to be complete."""
    random = Random(seed)
    sure = random.choice([orphans(random), 2 * random.sample(range(KINDS), 7)])
    dealt = [written(sure, random), *(hand(random) for _ in range(count - 1))]
    return random.sample(dealt, count)


inputs = st.builds(hands, st.integers(0, 2**32), st.integers(1, 200) | st.sampled_from([1, 200]))
