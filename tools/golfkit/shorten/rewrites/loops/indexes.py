"""Loops over positions to loops over items: `for v in x`, `zip` or `enumerate`."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.rewrites.kit import Place, Rewrite, Trust, local
from golfkit.syntax.folding import is_constant, value_of
from golfkit.syntax.names import uses
from golfkit.syntax.printer import text
from golfkit.syntax.templates import expression, put
from golfkit.syntax.tree import changed, literal, name, nodes, swapped


def _offset(node: ast.expr, base: str) -> int | None:
    """The d of `base + d`."""
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub() as op, ast.Constant(int(distance))):
            if text(left) == base:
                return distance if isinstance(op, ast.Add) else -distance
    return 0 if text(node) == base else None


def _span(positions: ast.expr) -> tuple[ast.expr, ast.expr, bool] | None:
    """A range's lowest position, the one past its highest, and whether it runs backwards."""
    match positions:
        case ast.Call(ast.Name("range"), [stop]):
            return literal(0), stop, False
        case ast.Call(ast.Name("range"), [start, stop]):
            return start, stop, False
        case ast.Call(ast.Name("range"), [first, end, step]) if text(step) == "-1":
            is_one_less = isinstance(first, ast.BinOp) and _offset(first, text(first.left)) == -1
            past = getattr(first, "left", first) if is_one_less else expression("A + 1", A=first)
            return expression("A + 1", A=end), past, True
    return None


def _columns(items: list[Any], position: str, start: int, stop: ast.expr) -> list[ast.expr] | None:
    """For each item that the loop reads, the slice that it runs through."""
    columns: list[ast.expr] = []
    ends_in_time = False
    for item in items:
        shift, shortfall = _offset(item.slice, position), _offset(stop, f"len({text(item.value)})")
        if shift is None and text(item.slice) == f"~{position}" and not start:
            columns.append(expression("X[::-1]", X=item.value))
        elif shift is None or start + shift < 0:
            return None
        else:
            first = literal(start + shift)
            columns.append(expression("X[N:]" if start + shift else "X", X=item.value, N=first))
            ends_in_time |= shortfall == -shift
    return columns if ends_in_time else None


def _versions(owner: Any, number: int, place: Place) -> Iterator[ast.AST]:
    loop = _loops(owner)[number]
    span = _span(loop.iter)
    if not span or not isinstance(loop.target, ast.Name):
        return
    if not is_constant(span[0]) or type(value_of(span[0])) is not int:
        return
    position, start, backwards = loop.target.id, value_of(span[0]), span[2]
    reads = [n for n in nodes(owner) if isinstance(n, ast.Subscript) and uses(n.slice, position)]
    items = sorted({text(item): item for item in reads}.values(), key=text)
    if not 0 < len(items) < 4 or not (columns := _columns(items, position, start, span[1])):
        return
    # The third item borrows the position's name, under a stand-in until that is free.
    letters = [name(letter) for letter in (*place.fresh, "#")[: len(items)]]
    for item, letter in zip(items, letters, strict=True):
        owner = put(owner, item, letter)
    target = ast.Tuple([*letters]) if items[1:] else letters[0]
    walk = expression("zip(*ALL)", ALL=columns) if items[1:] else columns[0]
    walk = expression("[*X][::-1]", X=walk) if backwards else walk
    if not uses(plain := _headed(owner, number, target, walk), position):
        yield put(plain, name("#"), loop.target)
    elif len(items) < 3 and not backwards:
        counted = expression("enumerate(X, N)" if start else "enumerate(X)", X=walk, N=span[0])
        yield _headed(owner, number, ast.Tuple([loop.target, target]), counted)


def _loops(owner: Any) -> list[Any]:
    return getattr(owner, "generators", [owner])


def _headed(owner: Any, number: int, target: ast.expr, iterable: ast.expr) -> Any:
    loop = _loops(owner)[number]
    return swapped(owner, loop, changed(loop, target=target, iter=iterable))


@local(ast.For, ast.ListComp, ast.GeneratorExp, ast.SetComp)
def _over_items(owner: Any, place: Place) -> Iterator[ast.AST]:
    for number in range(len(_loops(owner))):
        yield from _versions(owner, number, place)


over_items = Rewrite(
    name="loop over items, not positions",
    sentence="A loop that uses its counter as an index can take the items themselves.",
    before='s="ab"\nfor i in range(len(s)):print(s[i])',
    after='s="ab"\nfor a in s:print(a)',
    propose=_over_items,
    trust=Trust.IDIOM,
)
