"""A constant's value in place of its name, and constant expressions worked out."""

import ast
from collections.abc import Iterator

from golfkit.shorten.program import Edit, Program, edit
from golfkit.shorten.rewrite import Place, Rewrite, Trust, local, together
from golfkit.shorten.syntax.folding import is_constant, value_of
from golfkit.shorten.syntax.tree import literal, substituted, without


def inlined(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.Assign):
        assert site.parent and site.parent.parent and site.index is not None
        match site.value:
            case ast.Assign([ast.Name(name)], value) if program.bound_once(name):
                in_class = isinstance(site.parent.parent.value, ast.ClassDef)
                is_builtin = isinstance(value, ast.Name) and not program.bindings[value.id]
                if (is_constant(value) or is_builtin) and not in_class:
                    rest = site.parent.rebuilt(without(site.parent.value, site.index))
                    yield edit(program.root, substituted(rest, {name: value}))


@local(ast.BinOp, ast.UnaryOp)
def folded(node: ast.expr, place: Place) -> Iterator[ast.expr]:
    if is_constant(node):
        yield literal(value_of(node))


rewrite = Rewrite(
    "put a constant in place", Trust.KEEPS_MEANING, together(inlined, folded), by_name=True
)
