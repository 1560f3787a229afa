"""Life fields from empty to full, at both ends of every limit. The other Life rules share them."""

from functools import cache
from random import Random

from hypothesis import strategies as st

MAX_COLUMNS, MAX_ROWS, MAX_GENERATIONS = 60, 40, 100
MAX_WORK = 50_000  # Cells times generations.

# Middling densities come up most, as they stay alive long enough to show a miscounted generation.
DENSITIES = [0, 0.05, 0.15, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.8, 0.95, 1]


@cache  # Building a strategy costs more than drawing from it.
def sizes(most: int) -> st.SearchStrategy[int]:
    """Any length of a side, with small ones and the very greatest coming up often."""
    return st.one_of(st.integers(3, most), st.integers(3, 8), st.just(most))


@st.composite
def any_runs(draw: st.DrawFn) -> tuple[int, int, int]:
    """A width, a height and a number of generations."""
    width, height = draw(sizes(MAX_COLUMNS)), draw(sizes(MAX_ROWS))
    most = min(MAX_GENERATIONS, MAX_WORK // (width * height))
    return width, height, draw(st.one_of(st.integers(0, most), st.integers(0, 3), st.just(most)))


@st.composite
def longest_runs(draw: st.DrawFn) -> tuple[int, int, int]:
    """The most generations, on as many rows as that allows."""
    width = draw(st.integers(3, MAX_COLUMNS))
    return width, min(MAX_ROWS, MAX_WORK // MAX_GENERATIONS // width), MAX_GENERATIONS


@st.composite
def runs(draw: st.DrawFn, live_cells: str = "o") -> str:
    """The line with the number of generations, and the rows of a field."""
    width, height, generations = draw(any_runs() | longest_runs())
    density = draw(st.sampled_from(DENSITIES))
    random = Random(draw(st.integers(0, 2**32)))

    def cell() -> str:
        return random.choice(live_cells) if random.random() < density else "."

    rows = ["".join(cell() for _ in range(width)) for _ in range(height)]
    return "\n".join([str(generations), *rows, ""])


inputs = runs()
