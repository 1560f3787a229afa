"""Answers whose constants can be solved for, however large: `a*K+b` and `K^c`."""

from collections.abc import Iterator

import numpy as np

from golfkit.formula import tuning
from golfkit.formula.bank import Bank, Level
from golfkit.formula.operators import Array, Binding
from golfkit.formula.stores import Written


def fits(bank: Bank, best: int) -> Iterator[Written]:
    level = bank.levels[-1]
    goal = np.array(bank.table.example)
    values = level.values[: len(goal)]
    if (
        level.length + 2 >= best
        or values.size > tuning.MOST_SOLVED_CELLS
        or goal.min() == goal.max()
    ):
        return
    allowed, other = {*bank.rules.operators}, int((goal != goal[0]).argmax())
    if "^" in allowed:
        columns = np.flatnonzero(values[0] ^ values[other] == goal[0] ^ goal[other])
        masks = values[0, columns] ^ goal[0]
        for at in _fitting(values[:, columns] ^ masks, goal, np.abs(masks)):
            yield f"{level.operand(columns[at], Binding.BIT_XOR)}^{masks[at]}", Binding.BIT_XOR
    rise, runs = goal[other] - goal[0], values[other] - values[0]
    columns = np.flatnonzero(runs)
    columns = columns[rise % runs[columns] == 0]
    slopes = rise // runs[columns]
    offsets = goal[0] - slopes * values[0, columns]
    sizes = np.log1p(np.abs(slopes)) + np.log1p(np.abs(offsets))
    for at in _fitting(values[:, columns] * slopes + offsets, goal, sizes):
        text, binding, symbols = _line(level, columns[at], int(slopes[at]), int(offsets[at]))
        if symbols <= allowed:
            yield text, binding


def _fitting(results: Array, goal: Array, sizes: Array) -> Array:
    found = np.flatnonzero((results == goal[:, None]).all(axis=0))
    return found[sizes[found].argsort()[:8]]


def _line(level: Level, column: int, slope: int, offset: int) -> tuple[str, int, set[str]]:
    """Its text, how tightly that binds, and the operators that it adds."""
    term = level.operand(column, Binding.SUM if slope == 1 else Binding.PRODUCT)
    symbols = {"*"} if abs(slope) > 1 else set[str]()
    term += f"*{abs(slope)}" * len(symbols)
    if slope < 0:
        return f"{offset}-{term}", Binding.SUM, symbols | {"-"}
    if offset:
        return f"{term}{offset:+}", Binding.SUM, symbols | {f"{offset:+}"[0]}
    return term, Binding.PRODUCT if symbols else Binding.SUM, symbols
