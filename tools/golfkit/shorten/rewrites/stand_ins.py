"""A variable or a small constant in place of an expression."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.names import bindings, mentions
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Site, literal, name

LONGEST_REPLACED = 24
MOST_VARIABLES = 8

_SMALL = [literal(value) for value in (0, 1, 2, -1, "")]
_KINDS = (ast.Constant, ast.BinOp, ast.UnaryOp, ast.Call, ast.Subscript, ast.List, ast.Compare)


def _variables(site: Site, program: Program) -> list[str]:
    """The variables nearest to the site."""
    found: dict[str, None] = {}
    for outer in site.ancestors():
        if isinstance(outer.value, ast.stmt | ast.Module) and len(found) < MOST_VARIABLES:
            near = bindings(outer.value) if outer.value is program.tree else mentions(outer.value)
            found |= {each: None for each in near if len(each) == 1}
    return list(found)[:MOST_VARIABLES]


def propose(program: Program) -> Iterator[Edit]:
    nearby: dict[Site, list[ast.expr]] = {}
    for site in program.find(*_KINDS):
        length = len(text(site.value))
        if length <= LONGEST_REPLACED:
            statement = next(each for each in site.ancestors() if isinstance(each.value, ast.stmt))
            if statement not in nearby:
                nearby[statement] = [*_SMALL, *map(name, _variables(site, program))]
            # A variable in place of a digit saves nothing, but may leave a special case needless.
            options = (e for e in nearby[statement] if len(text(e)) < length or type(e) is ast.Name)
            yield from (edit(site, new) for new in options)
        if text(site.value) == "[]":
            yield edit(site, literal(""))
        if isinstance(site.value, ast.Constant) and type(number := site.value.value) is int:
            yield from (edit(site, ast.Constant(n)) for n in (number - 1, number + 1) if n >= 0)


rewrite = Rewrite("use something shorter that serves as well", Trust.GUESS, propose, Phase.FINISH)
