"""Pieces of code that differ in one value only, as `f(a)+1` and `f(b)+1` do."""

import ast
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from golfkit.syntax.printer import text
from golfkit.syntax.tree import mapped, parts, with_part

Column = Sequence[ast.AST]  # what each piece has in one place


class Likeness(NamedTuple):
    first: Any
    places: list[ast.AST]  # in the first piece
    values: list[ast.expr]  # one a piece

    def around(self, value: ast.expr) -> Any:
        """What the pieces share, with this value where they differ."""
        return mapped(self.first, dict.fromkeys(self.places, value).get)


def likeness(pieces: Column) -> Likeness | None:
    """None if they are the same, or share nothing."""
    columns = _differing(pieces)
    if not columns or columns[0][0] is pieces[0]:
        return None
    return Likeness(pieces[0], [column[0] for column in columns], [*columns[0]])  # type: ignore[list-item]


def alike_runs(items: Column) -> Iterator[tuple[slice, Likeness]]:
    """Each longest run of neighbours that are alike."""
    start = 0
    while start < len(items) - 1:
        end, found = start + 1, None
        while end < len(items) and (longer := likeness(items[start : end + 1])):
            end, found = end + 1, longer
        if found:
            yield slice(start, end), found
        start = max(start + 1, end - 1)


def _differing(column: Column) -> list[Column] | None:
    """The smallest values that differ, which must be the same ones in each place."""
    if len({*map(text, column)}) == 1:
        return []
    if all(_has_same_frame(column[0], other) for other in column[1:]):
        children = zip(*([child for *_, child in parts(each)] for each in column), strict=True)
        inner = [*map(_differing, children)]
        found = [each for columns in inner for each in columns or ()]
        if None not in inner and len({(*map(text, each),) for each in found}) == 1:
            return found
    return [column] if all(map(_is_value, column)) else None


def _has_same_frame(one: ast.AST, other: ast.AST) -> bool:
    places = [part[:2] for part in parts(one)]
    if type(one) is not type(other) or places != [part[:2] for part in parts(other)]:
        return False
    for field, index, child in parts(other):
        one = with_part(one, field, index, child)
    return text(one) == text(other) and not isinstance(one, ast.JoinedStr)


def _is_value(node: ast.AST) -> bool:
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    return isinstance(node, ast.expr) and is_read and not isinstance(node, ast.Slice | ast.Starred)
