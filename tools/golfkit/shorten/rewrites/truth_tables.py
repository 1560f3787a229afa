"""Two or three conditions joined another way, as `a<b>c` is for `b and not a and not c`."""

import ast
import operator
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import permutations, product
from typing import Any

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local
from golfkit.shorten.edits.tables import is_boolean
from golfkit.syntax.printer import text
from golfkit.syntax.templates import expression, opposite

MOST_CONDITIONS, MOST_FORMS = 3, 4

_Join = Callable[[int, int], int]
_Reading = Callable[[dict[str, int]], int]  # its value, from that of each condition

_COMPARISONS: dict[str, _Join] = {"<": operator.lt, ">": operator.gt, "==": operator.eq}
_JOINS: dict[str, _Join] = {
    **_COMPARISONS,
    **{"&": operator.and_, "|": operator.or_, "^": operator.xor, "-": operator.sub},
}
_MEANINGS: dict[type, _Join] = {
    **dict.fromkeys((ast.And, ast.BitAnd, ast.Mult), operator.and_),
    **dict.fromkeys((ast.Or, ast.BitOr), operator.or_),
    **{ast.Lt: operator.lt, ast.Gt: operator.gt, ast.Eq: operator.eq, ast.NotEq: operator.ne},
}


def _forms(count: int) -> Iterator[tuple[str, Callable[..., int]]]:
    """Each with a place for each condition, and what it works out. Chains need fewest brackets."""
    if count == 2:
        yield from ((f"{{}}{sign}{{}}", join) for sign, join in _JOINS.items())
        return
    for (one, f), (two, g) in product(_COMPARISONS.items(), repeat=2):
        yield f"{{}}{one}{{}}{two}{{}}", lambda a, b, c, f=f, g=g: f(a, b) and g(b, c)
    for (one, f), (two, g) in product(_JOINS.items(), repeat=2):
        yield f"({{}}{one}{{}}){two}{{}}", lambda a, b, c, f=f, g=g: g(f(a, b), c)


@cache
def _forms_by_table(count: int, read: Callable[[int], int]) -> dict[tuple[int, ...], list[str]]:
    found, rows = defaultdict(list), [*product((0, 1), repeat=count)]
    for (form, meaning), order in product(_forms(count), permutations(range(count))):
        table = tuple(read(meaning(*(row[at] for at in order))) for row in rows)
        found[table].append(form.format(*("ABC"[at] for at in order)))
    return {
        table: sorted(forms, key=lambda form: len(text(expression(form))))[:MOST_FORMS]
        if len(forms) > MOST_FORMS
        else forms
        for table, forms in found.items()
    }


def _reading(node: ast.expr, conditions: dict[str, ast.expr]) -> _Reading:
    """Note each condition in `conditions`, the shorter way round."""
    match node:
        case ast.UnaryOp(ast.Not(), inner) if is_boolean(inner):
            read = _reading(inner, conditions)
            return lambda row: 1 - read(row)
        case ast.BoolOp(word, [first, *rest]):
            return _joined(word, first, ast.BoolOp(word, rest) if rest[1:] else rest[0], conditions)
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
            if type(sign) in _MEANINGS and is_boolean(left) and is_boolean(right):
                return _joined(sign, left, right, conditions)
    shorter = min(node, opposite(node), key=lambda each: len(text(each)))
    conditions[key := text(shorter)] = shorter
    return lambda row: row[key] ^ (shorter is not node)


def _joined(sign: Any, left: ast.expr, right: ast.expr, found: dict[str, ast.expr]) -> _Reading:
    one, other = _reading(left, found), _reading(right, found)
    return lambda row: _MEANINGS[type(sign)](one(row), other(row))


@local(ast.BoolOp, ast.BinOp, ast.Compare, ast.UnaryOp)
def propose(node: ast.expr, place: Place) -> Iterator[ast.expr]:
    if not is_boolean(node):
        return
    conditions: dict[str, ast.expr] = {}
    read = _reading(node, conditions)
    if 1 < (count := len(conditions)) <= MOST_CONDITIONS:
        rows = (dict(zip(conditions, row, strict=True)) for row in product((0, 1), repeat=count))
        forms = _forms_by_table(count, bool if place.tested else int)
        letters = dict(zip("ABC", conditions.values(), strict=False))
        yield from (expression(each, **letters) for each in forms.get((*map(read, rows),), ()))


rewrite = Rewrite("join conditions another way", Trust.GUESS, propose, Phase.TRIM)
