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


def _is_set_in_time(variable: str, site: Site, program: Program) -> bool:
    """Whether no read of the variable can come before this statement, or lie outside its block."""
    assert site.parent and site.index is not None
    block, at = site.parent.value, site.index
    return mentions(block[at + 1 :])[variable] == program.mentions[variable] - 1


def _inlined_constants(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.Assign):
        assert site.parent and site.index is not None
        block, at = site.parent.value, site.index
        for variable, value, rest in () if is_in_class(site) else _definitions(site.value):
            is_builtin = isinstance(value, ast.Name) and program.setting.is_builtin(value.id)
            growth = (len(text(value)) - len(variable)) * (program.mentions[variable] - 2)
            if (
                program.bound_once(variable)
                and (is_constant(value) or (is_builtin and text(value) != "super"))
                and growth < MOST_GROWTH
                and _is_set_in_time(variable, site, program)
            ):
                tree = site.parent.rebuilt([*block[:at], *rest, *block[at + 1 :]])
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
