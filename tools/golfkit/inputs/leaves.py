"""A function's arguments as a flat list of numbers and characters, and back."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from golfkit.formats.case import Case
from golfkit.inputs.infer_draw import Hints

Builder = Callable[[Iterator[Any]], Any]
Alphabets = dict[type, list[Any]]

LONGEST_MODEL = 200  # characters of JSON


def leaves(value: Any, *, spell: bool = True) -> list[Any]:
    """The scalars in order. With `spell` a string is its characters; otherwise it is one word."""
    if isinstance(value, dict):
        value = [*value.values()]
    if isinstance(value, list | tuple):
        return [leaf for item in value for leaf in leaves(item, spell=spell)]
    return [*value] if spell and isinstance(value, str) else [value]


def builder(model: Any, *, spell: bool = True) -> Builder:
    """What makes a value of the model's shape from other leaves."""
    if isinstance(model, dict):
        values = builder([*model.values()], spell=spell)
        return lambda source: dict(zip(model, values(source), strict=True))
    if isinstance(model, list | tuple):
        parts = [builder(item, spell=spell) for item in model]
        return lambda source: [part(source) for part in parts]
    if spell and isinstance(model, str):
        return lambda source: "".join([next(source) for _ in model])
    return next


def known_leaves(cases: Sequence[Case], hints: Hints, *, spell: bool = True) -> Alphabets:
    """For each type the cases' leaves, the commonest first, and then those the reference names."""
    seen = Counter((type(v), v) for case in cases for v in leaves(case.input.args, spell=spell))
    named = [*leaves(hints.strings, spell=spell), *hints.numbers]
    nearby = [number + step for number in hints.numbers for step in (-1, 1)]
    alphabets: Alphabets = {kind: [] for kind, _ in seen} | {bool: [False, True]}
    ordered = [value for (_, value), _ in seen.most_common(200)] + named + nearby
    for value in ordered:
        if value not in (alphabet := alphabets.setdefault(type(value), [])):
            alphabet.append(value)
    return alphabets
