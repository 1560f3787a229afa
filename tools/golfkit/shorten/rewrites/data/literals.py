"""Shorter ways to write the same value."""

import ast
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from golfkit.shorten.rewrites.kit import Phase, Place, Rewrite, Trust, local, rule, table, together
from golfkit.syntax.printer import text
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import changed, literal


def _formulas(number: int) -> Iterator[str]:
    for base in range(2, 11):
        power, rest = 0, number
        while rest % base == 0:
            power, rest = power + 1, rest // base
        if power > 2:
            yield f"{base}**{power}" if rest == 1 else f"{rest}*{base}**{power}"
            if base == 2:
                yield f"{rest}<<{power}"


@local(ast.Constant)
def _constants(node: ast.Constant, place: Place) -> Iterator[ast.expr]:
    value = node.value
    if isinstance(value, bool):
        yield literal(int(value)) if place.tested else expression("1>0" if value else "0>1")
    elif isinstance(value, int) and 9999 < value < 10**99 and not place.setting.sees_identity:
        near = [f"{f}+{d}" if d else f for d in range(-9, 10) for f in _formulas(value - d)]
        shortest = sorted((each.replace("+-", "-") for each in near), key=len)[:2]
        yield from (expression(each) for each in shortest if len(each) < len(str(value)))
    elif isinstance(value, str) and len(value) > 3:
        period = (value + value).index(value, 1)
        if period < len(value) and not place.setting.sees_identity:
            yield expression("S * N", S=literal(value[:period]), N=literal(len(value) // period))


def _word_lists(node: ast.List) -> Iterator[ast.expr]:
    values = [item.value if isinstance(item, ast.Constant) else None for item in node.elts]
    words = [value for value in values if isinstance(value, str)]
    if len(words) == len(values) > 1:
        if all(len(word) == 1 for word in words):
            yield expression("[*S]", S=literal("".join(words)))
        elif " ".join(words).split() == words:
            yield expression("S.split()", S=literal(" ".join(words)))
        elif gaps := [gap for gap in ",|;:/" if gap not in "".join(words)]:
            yield expression("S.split(T)", S=literal(gaps[0].join(words)), T=literal(gaps[0]))


@local(ast.Dict)
def _dictionaries(node: ast.Dict, place: Place) -> Iterator[ast.expr]:
    keys: list[Any] = [key.value if isinstance(key, ast.Constant) else None for key in node.keys]
    if len(keys) < 4 or None in keys or {"dict", "enumerate", "zip"} & place.setting.shadowed:
        return
    values = ast.List(node.values)
    for short in [values, *_word_lists(values)]:
        if all(type(key) is int and key == keys[0] + at for at, key in enumerate(keys)):
            yield expression("dict(enumerate(X, N))", X=short, N=node.keys[0])
        for names in _word_lists(ast.List([*map(literal, keys)])):
            yield expression("dict(zip(X, Y))", X=names, Y=short)
    if all(isinstance(key, str) and key.isascii() and key.isidentifier() for key in keys):
        yield expression("dict(**ALL)", ALL=list(map(ast.keyword, keys, node.values)))


@local(ast.List)
def _lists_of_words(node: ast.List, place: Place) -> Iterator[ast.expr]:
    return _word_lists(node)


def _is_byte(item: ast.expr) -> bool:
    return isinstance(item, ast.Constant) and type(item.value) is int and item.value < 128


@local(ast.List, ast.Tuple)
def _byte_runs(node: ast.List | ast.Tuple, place: Place) -> Iterator[ast.expr]:
    """`[999, 35, 36, 37, 38]` as `[999, *b"#$%&"]`."""
    items: list[ast.expr] = []
    for is_bytes, group in groupby(node.elts, _is_byte):
        run: list[Any] = [*group]
        spread = [ast.Starred(literal(bytes(each.value for each in run)))] if is_bytes else run
        items += min(run, spread, key=lambda each: len(text(ast.List(each))))
    if items != node.elts:
        yield changed(node, elts=items)


_displays = table(
    rule("for I in [*ITEMS]: BODY", "for I in (*ITEMS,): BODY", eg="for i in[n,m]:k+=i"),
    rule("A in [*ITEMS]", "A in (*ITEMS,)", eg="n in[1,m]"),
)


@local(ast.Slice)
def _from_the_start(node: ast.Slice, place: Place) -> Iterator[ast.expr]:
    is_forwards = not node.step or isinstance(node.step, ast.Constant)
    if (
        node.lower
        and text(node.lower) == "0"
        and is_forwards
        and not place.setting.has_own_operators
    ):
        yield changed(node, lower=None)


briefly = Rewrite(
    name="write a literal more briefly",
    sentence="A list of words is a string that is split, and a round number is a power.",
    before='print(["ab","cd","ef","gh"])',
    after='print("ab cd ef gh".split())',
    propose=together(
        _constants, _lists_of_words, _byte_runs, _dictionaries, _displays, _from_the_start
    ),
    trust=Trust.KEEPS_MEANING,
    phase=Phase.FINISH,
)
