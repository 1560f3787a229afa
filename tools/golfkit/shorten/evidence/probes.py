"""Putting calls into a program, for inside/observer.py to note what it does."""

import ast
from collections.abc import Callable
from typing import Any

from golfkit.syntax import printer
from golfkit.syntax.tree import Site, children, holds, name, with_part

Wrap = Callable[[Site, Any], Any]


def probed(root: Site, wrap: Wrap, skips: Callable[[Site], bool] = lambda site: False) -> str:
    """The program's text, with each node wrapped.

    `wrap` gets a site, and the node there with its parts already wrapped. For a statement it may
    give a list of them. It is asked only where a call may stand in place of an expression.
    """

    def rebuilt(site: Site) -> Any:
        if skips(site) or _is_closed(site):
            return site.value
        if isinstance(site.value, list):
            runs = map(rebuilt, children(site))
            return [each for run in runs for each in (run if isinstance(run, list) else [run])]
        new = site.value
        for child in children(site):
            new = with_part(new, child.field, child.index, rebuilt(child))
        return wrap(site, new) if isinstance(new, ast.stmt) or is_value(site) else new

    return printer.source(rebuilt(root))


def is_value(site: Site) -> bool:
    """Whether a call may stand here."""
    node = site.value
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    is_slices = site.field == "slice" and isinstance(node, ast.Tuple) and holds(node, ast.Slice)
    is_piece = isinstance(node, ast.Starred | ast.Slice | ast.FormattedValue) or is_slices
    owner = site.parent and site.parent.value
    is_text = site.field == "format_spec" or isinstance(owner, ast.JoinedStr)
    return isinstance(node, ast.expr) and is_read and not (is_piece or is_text)


def _is_closed(site: Site) -> bool:
    return isinstance(site.value, ast.pattern) or site.field in ("annotation", "returns")


def call(function: str, *arguments: ast.expr | int, **named: ast.expr) -> ast.expr:
    values = [ast.Constant(each) if isinstance(each, int) else each for each in arguments]
    return ast.Call(name(function), values, [*map(ast.keyword, named, named.values())])
