"""One name for several that are unpacked only to be listed together again."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local, together
from golfkit.syntax.names import uses
from golfkit.syntax.tree import changed, mapped, name, swapped


def _names(items: list[ast.expr]) -> list[str]:
    """An empty one for each item that is not a name."""
    return [getattr(item, "id", "") for item in items]


def _spread(user: Any, names: list[str]) -> Any:
    """With the first name starred wherever they all stand in a row. None if one stands alone."""

    def replacement(node: ast.AST) -> ast.AST | None:
        field = "args" if isinstance(node, ast.Call) else "elts"
        items = getattr(node, field, [])
        listed = _names(items)
        for at in range(len(items) - len(names) + 1):
            if sorted(listed[at : at + len(names)]) == sorted(names):
                star = ast.Starred(name("#"))
                if isinstance(node, ast.Tuple | ast.List) and len(items) == len(names):
                    return star.value
                new = changed(node, **{field: [*items[:at], star, *items[at + len(names) :]]})
                return mapped(new, replacement)
        return None

    new = mapped(user, replacement)
    if new is user or any(uses(new, each) for each in names):
        return None
    return mapped(new, lambda node: name(names[0]) if getattr(node, "id", "") == "#" else None)


@local(ast.For, ast.ListComp, ast.GeneratorExp, ast.SetComp)
def in_loops(owner: Any, place: Place) -> Iterator[ast.AST]:
    for loop in getattr(owner, "generators", [owner]):
        names = _names(getattr(loop.target, "elts", []))
        if names and all(names) and (new := _spread(owner, names)):
            yield new


@local(ast.Lambda, ast.FunctionDef)
def in_functions(function: Any, place: Place) -> Iterator[ast.AST]:
    given = function.args
    names = [each.arg for each in given.args]
    if names[1:] and not (given.defaults or given.vararg) and (new := _spread(function, names)):
        yield swapped(new, given, changed(given, args=[], vararg=ast.arg(names[0])))


propose = together(in_loops, in_functions)
rewrite = Rewrite("leave values packed", Trust.IDIOM, propose, Phase.TRIM)
