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
            past = getattr(first, "left", first) if is_one_less else _plus(first, 1)
            return _plus(end, 1), past, True
    return None


def _columns(items: list[Any], position: str, start: Any, stop: ast.expr) -> Iterator[ast.expr]:
    """For each item that the loop reads, the slice that it runs through, if there is one."""
    shifts = [0 if text(e.slice) == f"~{position}" else _offset(e.slice, position) for e in items]
    ends = [_offset(stop, f"len({text(item.value)})") for item in items]
    # The shortest slice ends the loop, so only one needs an end, and only if none runs out then.
    is_ended = any(at is not None and end == -at for at, end in zip(shifts, ends, strict=True))
    for item, shift in zip(items, shifts, strict=True):
        if shift is not None and not text(first := _plus(start, shift)).startswith("-"):
            row = expression("X[::-1]" if text(item.slice)[0] == "~" else "X", X=item.value)
            lower, upper = first if text(first) != "0" else None, _plus(stop, shift)
            span = ast.Slice(lower, None if is_ended else upper)
            yield ast.Subscript(row, span) if span.lower or span.upper else row
            is_ended = True


def _plus(node: ast.expr, number: int) -> ast.expr:
    total = expression("A + N" if number > 0 else "A - N", A=node, N=literal(abs(number)))
    return literal(value_of(total)) if is_constant(total) else total if number else node


def _versions(owner: Any, number: int, place: Place, is_guess: bool) -> Iterator[ast.AST]:
    loop = _loops(owner)[number]
    span = _span(loop.iter)
    if not span or not isinstance(loop.target, ast.Name):
        return
    position, (start, stop, backwards) = loop.target.id, span
    reads = [n for n in nodes(owner) if isinstance(n, ast.Subscript) and uses(n.slice, position)]
    items = [*{text(item): item for item in reads}.values()]
    columns = [*_columns(items, position, start, stop)]
    # A bound that proves negative counts from the end of a slice, but not in a range.
    has_bound = not is_constant(start) or any(getattr(n, "upper", None) for n in nodes(columns))
    if has_bound != is_guess or not 0 < len(items) == len(columns) < 4:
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
        counted = expression("enumerate(*ALL)", ALL=[walk, start][: 1 + (text(start) != "0")])
        yield _headed(owner, number, ast.Tuple([loop.target, target]), counted)


def _loops(owner: Any) -> list[Any]:
    return getattr(owner, "generators", [owner])


def _headed(owner: Any, number: int, target: ast.expr, iterable: ast.expr) -> Any:
    loop = _loops(owner)[number]
    return swapped(owner, loop, changed(loop, target=target, iter=iterable))


def _over_items(owner: Any, place: Place, is_guess: bool = False) -> Iterator[ast.AST]:
    for number in range(len(_loops(owner))):
        yield from _versions(owner, number, place, is_guess)


_in_each_loop = local(ast.For, ast.ListComp, ast.GeneratorExp, ast.SetComp)

over_items = Rewrite(
    name="loop over items, not positions",
    sentence="A loop that uses its counter as an index can take the items themselves.",
    before='s="ab"\nfor i in range(len(s)):print(s[i])',
    after='s="ab"\nfor a in s:print(a)',
    propose=_in_each_loop(_over_items),
    trust=Trust.IDIOM,
)

over_a_slice = Rewrite(
    name="loop over a slice",
    sentence="A loop over some of the positions can take a slice, if no bound is negative.",
    before='s="abc";n=2\nfor i in range(n):print(s[i])',
    after='s="abc";n=2\nfor a in s[:n]:print(a)',
    propose=_in_each_loop(lambda owner, place: _over_items(owner, place, is_guess=True)),
    trust=Trust.GUESS,
)
