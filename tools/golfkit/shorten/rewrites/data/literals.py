"""Shorter ways to write the same value."""

import ast
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Phase, Place, Rewrite, Trust, local, together
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import literal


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


@local(ast.List)
def _word_lists(node: ast.List, place: Place) -> Iterator[ast.expr]:
    values = [item.value if isinstance(item, ast.Constant) else None for item in node.elts]
    words = [value for value in values if isinstance(value, str)]
    if len(words) == len(values) > 1:
        if all(len(word) == 1 for word in words):
            yield expression("[*S]", S=literal("".join(words)))
        elif " ".join(words).split() == words:
            yield expression("S.split()", S=literal(" ".join(words)))
        elif gaps := [gap for gap in ",|;:/" if gap not in "".join(words)]:
            yield expression("S.split(T)", S=literal(gaps[0].join(words)), T=literal(gaps[0]))


briefly = Rewrite(
    name="write a literal more briefly",
    sentence="A list of words is a string that is split, and a round number is a power.",
    before='print(["ab","cd","ef","gh"])',
    after='print("ab cd ef gh".split())',
    propose=together(_constants, _word_lists),
    trust=Trust.KEEPS_MEANING,
    phase=Phase.FINISH,
)
