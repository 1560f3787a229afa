"""A loop in place of statements, operands or items that differ in one value."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local, together
from golfkit.syntax.chains import Chain, operands, replaced
from golfkit.syntax.likeness import Likeness, alike_runs
from golfkit.syntax.names import jumps
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import Block, changed, name

_TOTALS = {ast.And: "all", ast.BitAnd: "all", ast.Or: "any", ast.BitOr: "any", ast.Add: "sum"}


def _each(alike: Likeness, place: Place, form: str) -> ast.expr:
    letter = name(place.fresh[0])
    return expression(form, E=alike.around(letter), V=letter, X=ast.Tuple(alike.values))


@local(ast.BoolOp, ast.BinOp)
def in_chains(chain: Chain, place: Place) -> Iterator[ast.expr]:
    if total := _TOTALS.get(type(chain.op)):
        for run, alike in alike_runs(operands(chain)):
            yield replaced(chain, run, _each(alike, place, f"{total}(E for V in X)"))


@local(ast.List, ast.Tuple, ast.Call)
def in_items(node: Any, place: Place) -> Iterator[ast.expr]:
    field = "args" if isinstance(node, ast.Call) else "elts"
    items = getattr(node, field)
    for run, alike in alike_runs(items):
        if not isinstance(alike.first, ast.Starred):
            rolled = _each(alike, place, "[E for V in X]")
            others = [*items[: run.start], ast.Starred(rolled), *items[run.stop :]]
            yield changed(node, **{field: others}) if others[1:] or field == "args" else rolled


@local(list)
def in_blocks(block: Block, place: Place) -> Iterator[Block]:
    letter = name(place.fresh[0])
    for run, alike in alike_runs(block):
        if not jumps(alike.first, ast.Break, ast.Continue):
            loop = ast.For(letter, ast.Tuple(alike.values), [alike.around(letter)], [])
            yield [*block[: run.start], loop, *block[run.stop :]]


propose = together(in_chains, in_items, in_blocks)
rewrite = Rewrite("loop over what differs", Trust.GUESS, propose, Phase.TRIM)
