"""Assigning within an expression, and naming an expression that is repeated."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Phase, Place, Program, Rewrite, Trust, edit, local, together
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Block, Site, changed, mapped, name, nodes, swapped

MOST_PLACES = 4


@local(list)
def moved_in(block: Block, place: Place) -> Iterator[Block]:
    for at, following in enumerate(block[1:]):
        match block[at]:
            case ast.Assign([ast.Name() as target], value):
                pass
            case ast.AugAssign(ast.Name() as target, op, operand):
                value = ast.BinOp(target, op, operand)
            case _:
                continue
        uses = [n for n in nodes(following) if isinstance(n, ast.Name) and n.id == target.id]
        for use in uses[:MOST_PLACES]:
            merged = swapped(following, use, ast.NamedExpr(target, value))
            yield [*block[:at], merged, *block[at + 2 :]]


def _shared_block(copies: list[Site]) -> tuple[Site, int]:
    """The innermost block that holds every copy, and its first statement that holds one."""
    paths = [[*copy.ancestors()][::-1] for copy in copies]
    levels = [set(level) for level in zip(*paths, strict=False)]
    depth = max(
        at
        for at, level in enumerate(levels)
        if len(level) == 1 and type(paths[0][at].value) is list
    )
    return paths[0][depth], min(each.index or 0 for each in levels[depth + 1])


def repeated(program: Program) -> Iterator[Edit]:
    by_text: dict[str, list[Site]] = defaultdict(list)
    kinds = (ast.Call, ast.BinOp, ast.Subscript, ast.Attribute, ast.Compare, ast.ListComp)
    for site in program.find(*kinds, ast.Constant, ast.Tuple, ast.List):
        by_text[text(site.value)].append(site)
    letter = name(program.fresh[0])
    for spelling, copies in by_text.items():
        if len(copies) > 1 and (len(spelling) - 1) * (len(copies) - 1) > 2:
            values = [copy.value for copy in copies]
            site, at = _shared_block(copies)
            holder = changed(program.tree, body=site.value)
            named = dict.fromkeys(values, letter)
            body = mapped(holder, named.get).body
            yield edit(site, [*body[:at], ast.Assign([letter], values[0]), *body[at:]])
            for first in values[:MOST_PLACES]:
                assigned = {**named, first: ast.NamedExpr(letter, first)}
                yield edit(site, mapped(holder, assigned.get).body)


rewrite = Rewrite("assign on the way", Trust.GUESS, together(moved_in, repeated), Phase.FINISH)
