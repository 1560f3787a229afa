"""What a program with probes in it calls. shorten/evidence/probes.py puts in the calls."""

import contextlib
import marshal
from collections.abc import Callable
from typing import Any

# A scene is kept, up to so many in all, if its numbers are new, it is due, or its truths are new.
MOST_FOR_NUMBERS, MOST_IF_DUE, MOST_FOR_TRUTHS = 10, 20, 28
DUE_VISITS = (1, 5, 29, 173)  # on one input
CALLS_AN_INPUT, MOST_CALLS = 8000, 24_000
LARGEST_VALUE = 20_000  # bytes

Thunk = Callable[[], Any]
Scene = dict[Any, bytes]


class Probes:
    """Notes the ways that conditions went."""

    def __init__(self) -> None:
        self.seen: set[tuple[int, int]] = set()
        self.names = {"__truth__": self.truth, "__order__": self.order}

    def truth(self, probe: int, value: Any) -> Any:
        self.seen.add((probe, bool(value)))
        return value

    def order(self, probe: int, left: Any, right: Any) -> Any:
        self.seen.add((probe, left == right))
        return right

    def take(self) -> frozenset[tuple[int, int]]:
        seen, self.seen = self.seen, set()
        return frozenset(seen)


class Enough(BaseException):
    """Ends a watched run."""


class Watched:
    """One piece of code. A scene has its value, those of its parts, and those of the variables."""

    def __init__(self, parts: list[int]) -> None:
        self.parts, self.scenes, self.keys = parts, list[Scene](), set[Any]()
        self.value: Any = None
        self.stamp = self.visits = 0

    def wants(self, values: list[Any]) -> bool:
        numbers = tuple([each if isinstance(each, int) else None for each in values])
        truths = (type(values[0]), *[bool(each) for each in numbers])
        self.visits += 1
        most = max(
            MOST_FOR_NUMBERS * (numbers not in self.keys),
            MOST_IF_DUE * (self.visits in DUE_VISITS),
            MOST_FOR_TRUTHS * (truths not in self.keys),
        )
        self.keys.update((numbers, truths))
        return len(self.scenes) < most


class Observer:
    """Notes what pieces of code hold."""

    def __init__(self, parts: list[list[int]]) -> None:
        self.watched, self.clock, self.last = [*map(Watched, parts)], 0, CALLS_AN_INPUT
        self.names = {"__now__": lambda: self.clock, "__seen__": self.seen, "__copy__": self.copy}

    def next_input(self) -> bool:
        """Whether there is room for another."""
        for each in self.watched:
            each.visits = 0
        self.last = self.clock + CALLS_AN_INPUT
        return self.clock < MOST_CALLS

    def copy(self, at: int, scope: Thunk) -> Scene | None:
        """The variables as they are before a loop or a function changes them."""
        is_full = len(self.watched[at].scenes) >= MOST_FOR_TRUTHS
        return None if is_full else _copied(_variables(scope))

    def seen(
        self, at: int, start: int, value: Any, scope: Thunk | Scene | None = None, **late: Thunk
    ) -> Any:
        """`late` works out the parts that an `and` or the like may have passed over."""
        own = self.watched[at]
        own.value, own.stamp = value, (stamp := self.clock + 1)
        self.clock = stamp
        if stamp > self.last:
            raise Enough
        if scope is None or len(own.scenes) >= MOST_FOR_TRUTHS:
            return value
        values = [value]
        for part in own.parts:
            other = self.watched[part]
            values.append(other.value if other.stamp > start else _tried(late.get(f"_{part}")))
        if own.wants(values):
            variables = scope if isinstance(scope, dict) else _copied(_variables(scope))
            own.scenes.append(_copied(dict(enumerate(values))) | variables)
        return value

    def scenes(self) -> list[list[Scene]]:
        return [each.scenes for each in self.watched]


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
