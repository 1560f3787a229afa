"""Working out the shape of JSON values: lists, grids, records and mixtures of types."""

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from golfkit.inputs.infer_draw import Draw, Hints, Shape, edited
from golfkit.inputs.infer_numbers import Floats, Integers
from golfkit.inputs.infer_text import Text

# Beyond this many items, one seed stands for them all: Hypothesis allows only so many choices.
BULK = 60
STRAYS = (0, 1, False, True, 1.0, 2.5, math.inf, "1", "a", None)


def shape_of(seen: Sequence[Any], hints: Hints) -> Shape:
    """The shape that fits all these values."""
    return Mixture(seen or [0, 9], hints)


def _shape_of_one_type(seen: list[Any], hints: Hints) -> Shape:
    match seen[0]:
        case bool():
            return Choices([False, True])
        case int():
            return Integers(seen, hints)
        case float():
            return Floats(seen, hints)
        case str():
            return Text(seen, hints)
        case dict():
            same_keys = len(seen) > 1 and len({tuple(value) for value in seen}) == 1
            return Fields(seen, hints) if same_keys else Mappings(seen, hints)
        case list() if _are_grids(seen):
            return Grids(seen, hints)
        case list():
            return Records(seen, hints) if _are_records(seen) else Lists(seen, hints)
    return Choices([None])


def _are_grids(seen: list[list[Any]]) -> bool:
    rows = [row for value in seen for row in value]
    if not rows or not any(all(type(row) is kind for row in rows) for kind in (list, str)):
        return False
    if any(len({len(row) for row in value}) > 1 for value in seen) or not all(rows):
        return False
    cells = [cell for row in rows for cell in row]
    if {type(cell) for cell in cells} not in ({int}, {str}, {bool}, {float}):
        return False
    # Words of one length are no grid, and neither is a list of pairs.
    telling = [value for value in seen if len(value) > 1]
    return bool(telling) and max(map(len, rows)) > (1 if len(set(map(len, rows))) > 1 else 2)


def _are_records(seen: list[list[Any]]) -> bool:
    """Whether each position has a meaning of its own, as in a point or a name and an age."""
    if len(set(map(len, seen))) > 1 or not seen[0]:
        return False
    kinds = {type(item) for item in seen[0]}
    return len(seen) > 5 or (len(kinds) > 1 and kinds != {int, float})


def _for_many(count: int, draw: Draw) -> Draw:
    if count <= BULK:
        return draw
    return Draw(random.Random(draw.between(0, 2**32)), draw.numbers, draw.strings)


class Choices:
    def __init__(self, options: Sequence[Any]) -> None:
        self.options = options

    def fresh(self, draw: Draw) -> Any:
        return draw.pick(self.options)

    def near(self, value: Any, draw: Draw) -> Any:
        return self.fresh(draw)


class Mixture:
    """Each type that was seen, with a shape of its own."""

    def __init__(self, seen: Sequence[Any], hints: Hints) -> None:
        by_type = defaultdict(list)
        for value in seen:
            by_type[type(value)].append(value)
        self.shapes = {kind: _shape_of_one_type(values, hints) for kind, values in by_type.items()}
        self.options = list(self.shapes.values())
        self.strays = hints.wide and hints.tests_types and not {list, dict} >= by_type.keys()

    def fresh(self, draw: Draw) -> Any:
        if self.strays and draw.one_in(10):
            return draw.pick(STRAYS)
        if len(self.options) > 1 and not draw.one_in(3):
            return draw.habit(self, lambda: draw.pick(self.options)).fresh(draw)
        return draw.pick(self.options).fresh(draw)

    def near(self, value: Any, draw: Draw) -> Any:
        if type(value) is int and float in self.shapes and draw.one_in(4):
            return float(value)
        shape = self.shapes.get(type(value))
        return shape.near(value, draw) if shape else self.fresh(draw)


class Lists:
    def __init__(self, seen: list[list[Any]], hints: Hints) -> None:
        self.seen, self.hints = sorted(seen, key=len), hints
        self.lengths = range(len(self.seen[0]), len(self.seen[-1]) + 1)
        self.item = shape_of([item for value in seen for item in value], hints)
        self.sortable = {type(item) for value in seen for item in value} in ({int}, {float}, {str})

    def fresh(self, draw: Draw) -> list[Any]:
        way = draw.between(0, 9)
        if way == 9:
            head, tail = draw.pick(self.seen), draw.pick(self.seen)
            items = head[: draw.between(0, len(head))] + tail[draw.between(0, len(tail)) :]
        else:
            length = draw.length(self.lengths, self.hints)
            inner = _for_many(length, draw)
            items = [self.item.fresh(inner) for _ in range(length)]
        if way in (6, 7) and self.sortable:
            items.sort(reverse=way == 7)
        if way == 8 or draw.one_in(8):
            items = self.near(items, draw)
        draw.numbers += [len(items)] * (1 + len(items) // 3)
        return items

    def near(self, value: list[Any], draw: Draw) -> list[Any]:
        if value and draw.one_in(2):
            return _one_changed(value, [self.item] * len(value), draw)
        return edited(value, draw, lambda: self.item.fresh(draw))


class Records:
    """Lists of one length, such as the arguments of a call."""

    def __init__(self, seen: Sequence[Sequence[Any]], hints: Hints) -> None:
        self.fields = [shape_of(column, hints) for column in zip(*seen, strict=True)]

    def fresh(self, draw: Draw) -> list[Any]:
        # A later field can follow an earlier one, so either end may go first.
        step = -1 if len(self.fields) > 1 and draw.one_in(3) else 1
        return [field.fresh(draw) for field in self.fields[::step]][::step]

    def near(self, value: list[Any], draw: Draw) -> list[Any]:
        return _one_changed(value, self.fields, draw) if value else value


def _one_changed(items: list[Any], shapes: list[Shape], draw: Draw) -> list[Any]:
    at = draw.between(0, len(items) - 1)
    draw.numbers += [e for e in items[:BULK] if type(e) in (int, float) and abs(e) < math.inf]
    return [*items[:at], shapes[at].near(items[at], draw), *items[at + 1 :]]


class Fields:
    """Objects that all have the same keys."""

    def __init__(self, seen: list[dict[str, Any]], hints: Hints) -> None:
        self.keys = list(seen[0])
        self.values = Records([list(value.values()) for value in seen], hints)

    def fresh(self, draw: Draw) -> dict[str, Any]:
        return dict(zip(self.keys, self.values.fresh(draw), strict=True))

    def near(self, value: dict[str, Any], draw: Draw) -> dict[str, Any]:
        return dict(zip(self.keys, self.values.near(list(value.values()), draw), strict=True))


class Mappings:
    """Objects whose keys are data."""

    def __init__(self, seen: list[dict[str, Any]], hints: Hints) -> None:
        self.key = shape_of([key for value in seen for key in value] or ["a"], hints)
        self.value = shape_of([item for value in seen for item in value.values()], hints)
        self.lengths, self.hints = range(min(map(len, seen)), max(map(len, seen)) + 1), hints

    def fresh(self, draw: Draw) -> dict[str, Any]:
        length = draw.length(self.lengths, self.hints)
        inner = _for_many(length, draw)
        return dict(self._item(inner) for _ in range(length))

    def near(self, value: dict[str, Any], draw: Draw) -> dict[str, Any]:
        return dict(edited(list(value.items()), draw, lambda: self._item(draw)))

    def _item(self, draw: Draw) -> tuple[str, Any]:
        return self.key.fresh(draw), self.value.fresh(draw)


class Grids:
    """Rectangles of cells, as lists of lists or of strings. Square ones stay square."""

    def __init__(self, seen: list[list[Any]], hints: Hints) -> None:
        self.seen = [grid for grid in seen if grid]
        self.as_text = isinstance(self.seen[0][0], str)
        self.heights = sorted({len(grid) for grid in self.seen})
        self.widths = sorted({len(grid[0]) for grid in self.seen})
        self.square = all(len(grid) == len(grid[0]) for grid in self.seen)
        self.hints = hints
        cells = sorted({cell for grid in self.seen for row in grid for cell in row})
        # Small numbers are colours, of which there are no others; larger ones are quantities.
        symbols = not isinstance(cells[0], float) and (self.as_text or set(cells) <= {*range(10)})
        self.cell = Choices(cells) if symbols and not hints.wide else shape_of(cells, hints)
        if symbols and hints.wide:
            self.cell = Choices([*cells * 3, *range(10)] if type(cells[0]) is int else cells)

    def fresh(self, draw: Draw) -> list[Any]:
        height = self._side(self.heights, draw)
        width = height if self.square else self._side(self.widths, draw)
        draw.numbers += height, width
        inner = _for_many(height * width, draw)
        palette = [self.cell.fresh(inner) for _ in range(inner.pick((2, 3, 5, 20)))]
        palette = palette[:1] * inner.pick((0, 0, 4, 20)) + palette
        rows = [inner.several(palette, width) for _ in range(height)]
        if self.hints.wide and draw.one_in(10):  # a few square cases do not say that all are
            rows = [row[: inner.between(1, width)] for row in rows]
        return self._finished(rows)

    def near(self, value: list[Any], draw: Draw) -> list[Any]:
        if not value:
            return self.fresh(draw)
        rows = [list(row) for row in value]
        y = draw.between(0, len(rows) - 1)
        if not rows[y]:
            return self.fresh(draw)
        x = draw.between(0, len(rows[y]) - 1)
        way, old, new = draw.between(0, 6), rows[y][x], self.cell.fresh(draw)
        if way == 0 and len(rows) > self.heights[0] and len(rows[0]) > self.widths[0]:
            rows = [row[:x] + row[x + 1 :] for row in rows[:y] + rows[y + 1 :]]
        elif way == 1:
            rows.reverse()
        elif way == 2:
            rows = [row[::-1] for row in rows]
        elif way == 3:
            rows = [[{old: new, new: old}.get(cell, cell) for cell in row] for row in rows]
        elif way == 4:
            other = draw.pick(draw.pick(self.seen))
            rows[y][: len(other)] = other[: len(rows[y])]
        else:
            rows[y][x] = new
        return self._finished(rows)

    def _side(self, seen: list[int], draw: Draw) -> int:
        if self.hints.wide and draw.one_in(4):
            return draw.between(1, seen[-1] + 4)
        if len(seen) == 1 and len(self.seen) > 3:
            return seen[0]
        return draw.between(max(1, seen[0] - 1), seen[-1] + 1)

    def _finished(self, rows: list[list[Any]]) -> list[Any]:
        return ["".join(row) for row in rows] if self.as_text else rows
