"""Statements, operands or items that differ in one value only."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.rewrites.kit import Phase, Place, Rewrite, Trust, local, together
from golfkit.syntax.chains import Chain, chained, operands, replaced
from golfkit.syntax.likeness import Likeness, alike_runs, likeness
from golfkit.syntax.names import jumps
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import Block, changed, name, nodes

_TOTALS = {ast.And: "all", ast.BitAnd: "all", ast.Or: "any", ast.BitOr: "any", ast.Add: "sum"}


def _each(alike: Likeness, place: Place, form: str) -> ast.expr:
    letter = name(place.fresh[0])
    return expression(form, E=alike.around(letter), V=letter, X=ast.Tuple(alike.values))


@local(ast.BoolOp, ast.BinOp)
def _rolled_chains(chain: Chain, place: Place) -> Iterator[ast.expr]:
    if total := _TOTALS.get(type(chain.op)):
        for run, alike in alike_runs(operands(chain)):
            yield replaced(chain, run, _each(alike, place, f"{total}(E for V in X)"))


@local(ast.List, ast.Tuple, ast.Call)
def _rolled_items(node: Any, place: Place) -> Iterator[ast.expr]:
    field = "args" if isinstance(node, ast.Call) else "elts"
    items = getattr(node, field)
    for run, alike in alike_runs(items):
        if not isinstance(alike.first, ast.Starred):
            rolled = _each(alike, place, "[E for V in X]")
            others = [*items[: run.start], ast.Starred(rolled), *items[run.stop :]]
            yield changed(node, **{field: others}) if others[1:] or field == "args" else rolled


@local(list)
def _rolled_blocks(block: Block, place: Place) -> Iterator[Block]:
    letter = name(place.fresh[0])
    for run, alike in alike_runs(block):
        if not jumps(alike.first, ast.Break, ast.Continue):
            loop = ast.For(letter, ast.Tuple(alike.values), [alike.around(letter)], [])
            yield [*block[: run.start], loop, *block[run.stop :]]


roll = Rewrite(
    name="loop over what differs",
    sentence="Pieces that differ in one value are a loop over those values.",
    before="print(1,0);print(2,0);print(3,0)",
    after="for a in 1,2,3:print(a,0)",
    propose=together(_rolled_chains, _rolled_items, _rolled_blocks),
    trust=Trust.GUESS,
    phase=Phase.TRIM,
)


_OPERATORS = (ast.Add(), ast.Mult(), ast.BitOr(), ast.BitAnd())


def _merged(alike: Likeness) -> Iterator[ast.expr]:
    values = alike.values
    joined = [chained(operator, values) for operator in _OPERATORS]
    joined += [expression(f"{pick}(*ALL)", ALL=values) for pick in ("min", "max")]
    for node in nodes(alike.first):  # a string that the operation splits on may join them
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            joined.append(chained(ast.Add(), [v for each in values for v in (node, each)][1:]))
    return map(alike.around, joined)


@local(ast.BoolOp, ast.BinOp)
def _merged_chains(chain: Chain, place: Place) -> Iterator[ast.expr]:
    for run, alike in alike_runs(operands(chain)):
        yield from (replaced(chain, run, each) for each in _merged(alike))


@local(list)
def _merged_unpackings(block: Block, place: Place) -> Iterator[Block]:
    for at in range(len(block) - 1):
        match block[at : at + 2]:
            case ast.Assign([ast.Tuple(some)], one), ast.Assign([ast.Tuple(more)], other):
                for each in _merged(alike) if (alike := likeness([one, other])) else ():
                    yield [
                        *block[:at],
                        ast.Assign([ast.Tuple(some + more)], each),
                        *block[at + 2 :],
                    ]


merge = Rewrite(
    name="do it once for several values",
    sentence="One operation on joined values can stand for one on each.",
    before='print(len("ab")+len("c"))',
    after='print(len("ab"+"c"))',
    propose=together(_merged_chains, _merged_unpackings),
    trust=Trust.GUESS,
    phase=Phase.TRIM,
)
