"""A slice, a last operator or a `:=` moved to a nearby expression, so that something can go."""

import ast
from collections.abc import Callable, Iterator

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.tree import Site, changed, inner_values, mapped, swapped

REACH = 3

Wrap = Callable[[ast.expr], ast.expr]


def _peeled(node: ast.expr) -> tuple[ast.expr, Wrap] | None:
    """What is inside, and how to put something else there."""
    match node:
        case ast.Subscript(inner, ast.Slice()) | ast.NamedExpr(_, inner):
            return inner, lambda new: changed(node, value=new)
        case ast.BinOp(inner, _, ast.Constant()):
            return inner, lambda new: changed(node, left=new)
        case ast.UnaryOp(_, inner) if not isinstance(inner, ast.Constant):
            return inner, lambda new: changed(node, operand=new)
    return None


def _outer_sites(site: Site) -> list[Site]:
    values = (each for each in site.ancestors() if isinstance(each.value, ast.expr))
    return [each for each in values if not isinstance(each.value, ast.Starred | ast.Slice)][:REACH]


def propose(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.Subscript, ast.NamedExpr, ast.BinOp, ast.UnaryOp):
        if not (peeled := _peeled(node := site.value)):
            continue
        inner, wrap = peeled
        for part in inner_values(inner, REACH):
            if not isinstance(part, ast.Starred):
                yield edit(site, swapped(inner, part, wrap(part)))
        for outer in _outer_sites(site):
            yield edit(outer, wrap(swapped(outer.value, node, inner)))
        for outer in _outer_sites(site)[:1] if isinstance(node, ast.NamedExpr) else ():
            for part in inner_values(outer.value, REACH + 1):
                if not isinstance(part, ast.Starred):
                    yield edit(outer, mapped(outer.value, {node: inner, part: wrap(part)}.get))


rewrite = Rewrite("move an operation", Trust.GUESS, propose, Phase.BLIND)
