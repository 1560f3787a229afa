"""A constant's value in place of its name, and constant expressions worked out."""

import ast
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Edit, Place, Program, Rewrite, Trust, edit, local, together
from golfkit.syntax.folding import is_constant, value_of
from golfkit.syntax.names import is_in_class, mentions
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Block, Site, literal, substituted, without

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


def _inlined_constants(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.Assign):
        for variable, value, rest in () if is_in_class(site) else _definitions(site.value):
            is_builtin = isinstance(value, ast.Name) and program.setting.is_builtin(value.id)
            is_steady = is_constant(value) or (is_builtin and text(value) != "super")
            if is_steady and program.bound_once(variable):
                reads = mentions(site.onwards()[1:])[variable]
                growth = (len(text(value)) - len(variable)) * (reads - 1)
                if reads == program.mentions[variable] - 1 and growth < MOST_GROWTH:
                    tree = Site.rebuilt(*site.spliced(rest))
                    yield edit(program.root, substituted(tree, {variable: value}))


@local(ast.BinOp, ast.UnaryOp)
def _folded(node: ast.expr, place: Place) -> Iterator[ast.expr]:
    if is_constant(node):
        yield literal(value_of(node))


constant = Rewrite(
    name="put a constant in place",
    sentence="A constant that is seldom read needs no name, and `60*60` is 3600.",
    before="k=5;print(k*2)",
    after="print(5*2)",
    propose=together(_inlined_constants, _folded),
    trust=Trust.KEEPS_MEANING,
    by_name=True,
)
