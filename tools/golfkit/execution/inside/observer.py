"""Notes what a program's expressions hold. shorten/values/watching.py puts in the calls."""

import contextlib
import marshal
from collections.abc import Callable
from typing import Any

MOST_ROWS, MOST_SCENES, SCENES_AN_INPUT = 300, 16, 2
LARGEST_VALUE = 20_000  # bytes

Thunk = Callable[[], Any]


class Watched:
    """One expression. A row has its value and its parts' where they are whole numbers.

    A scene has all plain values, and those of the variables too, but few scenes are kept.
    """

    def __init__(self, parts: list[int]) -> None:
        self.parts, self.rows = parts, dict[tuple[Any, ...], int]()
        self.scenes: list[dict[Any, bytes]] = []
        self.value: Any = None
        self.stamp = self.visits = self.taken = 0


class Observer:
    def __init__(self, parts: list[list[int]]) -> None:
        self.watched, self.clock = [*map(Watched, parts)], 0
        self.names = {"__now__": lambda: self.clock, "__seen__": self.seen}

    def next_input(self) -> None:
        for each in self.watched:
            each.visits = each.taken = 0

    def seen(
        self, at: int, start: int, value: Any, scope: Thunk | None = None, **late: Thunk
    ) -> Any:
        """`late` works out the parts that an `and` or the like may have passed over."""
        own = self.watched[at]
        own.value, own.stamp = value, (stamp := self.clock + 1)
        self.clock = stamp
        if scope is None:
            return value
        values = [value]
        for part in own.parts:
            other = self.watched[part]
            values.append(other.value if other.stamp > start else _tried(late.get(f"_{part}")))
        row = tuple([each if isinstance(each, int) else None for each in values])
        is_new = row not in own.rows
        if not is_new or len(own.rows) < MOST_ROWS:
            own.rows[row] = own.rows.get(row, 0) + 1
        own.visits = visits = own.visits + 1
        is_due = own.taken < SCENES_AN_INPUT and visits in (1, 5, 29, 173)[own.taken :: 2]
        if len(own.scenes) < MOST_SCENES * is_due or len(own.scenes) < MOST_SCENES // 2 * is_new:
            own.taken += 1
            own.scenes.append(_copied({**dict(enumerate(values)), **_variables(scope)}))
        return value

    def notes(self) -> list[Any]:
        return [(each.rows, each.scenes) for each in self.watched]


def _tried(thunk: Thunk | None) -> Any:
    try:
        return thunk() if thunk else None
    except Exception:
        return None


def _variables(scope: Any) -> dict[str, Any]:
    found = {name: scope.__globals__.get(name) for name in scope.__code__.co_names}
    for name, cell in zip(scope.__code__.co_freevars, scope.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):  # it has no value yet
            found[name] = cell.cell_contents
    return found


def _copied(values: dict[Any, Any]) -> dict[Any, bytes]:
    copies = {}
    for key, value in values.items():
        with contextlib.suppress(ValueError):  # a function, an iterator or the like
            if value is not None and len(data := marshal.dumps(value, 2)) < LARGEST_VALUE:
                copies[key] = data
    return copies
