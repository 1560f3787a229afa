"""Moving code between scopes without letting its names meet others."""

import ast

from golfkit.shorten.syntax.names import bindings, mentions
from golfkit.shorten.syntax.printer import source
from golfkit.shorten.syntax.scopes import renamed, short_names
from golfkit.shorten.syntax.tree import Node, changed, mapped, name


def private_copy(function: Node, tree: ast.Module) -> Node:
    """The function, with a new name for each of its variables that the rest of the tree uses."""
    inside, everywhere = mentions(function) + bindings(function), mentions(tree) + bindings(tree)
    own = bindings(function).keys() - {getattr(function, "name", "")}
    shared = sorted(each for each in own if everywhere[each] > inside[each])
    new = dict(zip(shared, short_names(everywhere), strict=False))

    def respelled(node: ast.AST) -> ast.AST | None:
        if isinstance(node, ast.Name) and node.id in new:
            return name(new[node.id])
        if isinstance(node, ast.FunctionDef) and node.name in new:
            return changed(mapped(changed(node, name=""), respelled), name=new[node.name])
        return ast.arg(new[node.arg]) if isinstance(node, ast.arg) and node.arg in new else None

    return mapped(function, respelled)


def tidied(tree: ast.Module, function: str | None) -> ast.Module:
    """The tree with one-letter names again, where moving code left it with longer ones."""
    if all(len(each) != 2 for each in bindings(tree)):
        return tree
    try:
        return renamed(source(tree), [function or ""]) or tree
    except SyntaxError:
        return tree
