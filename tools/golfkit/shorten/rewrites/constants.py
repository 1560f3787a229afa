"""A constant's value in place of its name, and constant expressions worked out."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Place, Program, Rewrite, Trust, edit, local, together
from golfkit.syntax.folding import is_constant, value_of
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Block, holds, literal, substituted, without

MOST_GROWTH = 40


def _definitions(statement: ast.Assign) -> Iterator[tuple[str, ast.expr, Block]]:
    """Each name that the statement gives a value, with the value and what else it does."""
    match statement:
        case ast.Assign([ast.Name(name)], value):
            yield name, value, []
        case ast.Assign([_, _, *_] as targets, value):
            for at, target in enumerate(targets):
                if isinstance(target, ast.Name):
                    yield target.id, value, [ast.Assign(without(targets, at), value)]
        case ast.Assign([ast.Tuple(targets)], ast.Constant(str(characters))):
            yield from _definitions(ast.Assign([ast.Tuple(targets)], literal((*characters,))))
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values) > 1:
            for at, target in enumerate(() if holds(statement, ast.Starred) else targets):
                if isinstance(target, ast.Name):
                    left, right = (_row(without(each, at)) for each in (targets, values))
                    yield target.id, values[at], [ast.Assign([left], right)]


def _row(items: list[ast.expr]) -> ast.expr:
    return ast.Tuple(items) if items[1:] else items[0]


def inlined(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.Assign):
        assert site.parent and site.parent.parent and site.index is not None
        block, at = site.parent.value, site.index
        in_class = isinstance(site.parent.parent.value, ast.ClassDef)
        for name, value, rest in () if in_class else _definitions(site.value):
            is_builtin = isinstance(value, ast.Name) and not program.bindings[value.id]
            growth = (len(text(value)) - len(name)) * (program.mentions[name] - 2)
            if (
                program.bound_once(name)
                and (is_constant(value) or is_builtin)
                and growth < MOST_GROWTH
            ):
                tree = site.parent.rebuilt([*block[:at], *rest, *block[at + 1 :]])
                yield edit(program.root, substituted(tree, {name: value}))


@local(ast.BinOp, ast.UnaryOp)
def folded(node: ast.expr, place: Place) -> Iterator[ast.expr]:
    if is_constant(node):
        yield literal(value_of(node))


rewrite = Rewrite(
    "put a constant in place", Trust.KEEPS_MEANING, together(inlined, folded), by_name=True
)
