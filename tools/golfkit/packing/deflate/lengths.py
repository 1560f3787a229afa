"""The code lengths for which the header and the data together are shortest.

In a short stream the header is a fifth of the whole, so Huffman's lengths are not the best. This is
a knapsack: each run of equal lengths takes up some of the code space, which must be filled exactly.
"""

from collections.abc import Sequence
from itertools import accumulate

from golfkit.packing.deflate.header import AGAIN, LONGEST_CODE, Code, run, run_costs
from golfkit.packing.deflate.parsing import NEVER

RUN_SIZES = (1, 4, 5, 6, 7, 10, 11, 12, 13)  # the others are no cheaper than two of these
NEAR = 2  # an unused symbol this near to a used one may get a code, to complete a run
LONGEST_TRIED = 11  # the table doubles with each bit


def best_lengths(counts: Sequence[int], code: Code) -> list[int] | None:
    """For one alphabet, and a header that is written in this code. None if it allows none."""
    import numpy as np

    used = [symbol for symbol, count in enumerate(counts) if count]
    values = [v for v in range(1, min(LONGEST_CODE, LONGEST_TRIED) + 1) if code[v]]
    if len(used) < 2 or not values:
        return None
    values = [v for v in values if 2**v <= 16 * len(used) ** 2] or values
    space, end, sums = 1 << values[-1], used[-1] + 1, np.array([0, *accumulate(counts)])
    runs = [(v, n) for v in values for n in RUN_SIZES[: None if code[AGAIN] else 1] if n <= 1 << v]
    value, size = np.array(runs).T
    in_header = np.array([run(v, n, run_costs(code, v))[0] for v, n in runs])
    stops = sorted({s + n for s in used for n in range(-NEAR, NEAR + 2) if 0 < s + n <= end})
    starts = np.array(stops)[:, None] - size
    costs = in_header + value * (sums[stops][:, None] - sums[starts.clip(0)]) + NEVER * (starts < 0)
    costs, starts = costs.astype(np.int32), starts.clip(0)
    # The least bits for the symbols before each, by the space taken. The left half is padding.
    table = np.full((end + 1, 2 * space + 1), NEVER, np.int32)
    table[0, space] = 0
    shifted = np.lib.stride_tricks.sliding_window_view(table, space + 1, axis=1)
    shifts, zeros = space - size * (space >> value), run_costs(code, 0)
    gaps: dict[int, list[tuple[int, int]]] = {}
    unused = [0]
    for row, stop in enumerate(stops):
        least = (shifted[starts[row], shifts] + costs[row, :, None]).min(axis=0)
        unused = [start for start in unused if sums[start] == sums[stop]]
        gaps[stop] = [(start, run(0, stop - start, zeros)[0]) for start in unused]
        for start, bits in gaps[stop]:
            np.minimum(least, table[start, space:] + min(bits, NEVER), out=least)
        table[stop, space:] = np.minimum(least, NEVER)
        unused.append(stop)
    if table[end, -1] >= NEVER:
        return None
    lengths, stop, taken = [0] * len(counts), end, space
    while stop:
        bits, here = table[stop, space + taken], table[:, space + taken]
        gap = next((start for start, cost in gaps[stop] if here[start] + cost == bits), None)
        if gap is None:
            row = stops.index(stop)
            v, n = runs[(table[starts[row], shifts + taken] + costs[row]).argmin()]
            lengths[stop - n : stop], gap = [v] * n, stop - n
            taken -= n * (space >> v)
        stop = gap
    return lengths
