"""Moving code: between scopes without letting its names meet others, and into expressions."""

import ast
from collections.abc import Iterator
from typing import TypeVar

from golfkit.syntax.names import bindings, bound_by, mentions, own_nodes
from golfkit.syntax.printer import source
from golfkit.syntax.scopes import renamed, short_names
from golfkit.syntax.tree import Node, changed, mapped, nodes, parts, swapped

MOST_PLACES = 4  # to try for a `:=`

Function = TypeVar("Function", ast.FunctionDef, ast.Lambda)


def private_copy(function: Function, tree: ast.Module) -> Function:
    """The function, with a new name for each of its variables that the rest of the tree uses."""
    inside, everywhere = mentions(function) + bindings(function), mentions(tree) + bindings(tree)
    parameters: list[ast.AST] = [
        node for *_, node in parts(function.args) if isinstance(node, ast.arg)
    ]
    own = [*parameters, *own_nodes(function.body)]
    names = {
        each for node in own if not isinstance(node, ast.comprehension) for each in bound_by(node)
    }
    shared = sorted(each for each in names if everywhere[each] > inside[each])
    new = dict(zip(shared, short_names(everywhere), strict=False))

    def respelled(node: ast.AST) -> ast.AST | None:
        if isinstance(node, ast.alias):
            return changed(node, asname=new.get(bound_by(node)[0], node.asname))
        for field in () if isinstance(node, ast.keyword) else ("id", "arg", "name", "rest"):
            if (old := getattr(node, field, None)) in new:
                inner = mapped(changed(node, **{field: None}), respelled)
                return changed(inner, **{field: new[old]})
        return None

    return mapped(function, respelled) if new else function


def tidied(tree: ast.Module, function: str | None) -> ast.Module:
    """The tree with one-letter names again, where moving code left it with longer ones."""
    if all(len(each) != 2 for each in bindings(tree)):
        return tree
    try:
        return renamed(source(tree), [function or ""]) or tree
    except SyntaxError:
        return tree


def as_expression(statement: ast.stmt) -> ast.NamedExpr | None:
    match statement:
        case ast.Assign([ast.Name() as target], value):
            return ast.NamedExpr(target, value)
        case ast.AugAssign(ast.Name() as target, op, operand):
            return ast.NamedExpr(target, ast.BinOp(target, op, operand))
    return None


def assigned_within(named: ast.NamedExpr, user: Node) -> Iterator[Node]:
    """The user, with the assignment in place of one of its first reads."""
    reads = [n for n in nodes(user) if isinstance(n, ast.Name) and n.id == named.target.id]
    return (swapped(user, read, named) for read in reads[:MOST_PLACES])


def with_default(function: Function, name: str, value: ast.expr) -> Function:
    """The function with one more parameter, which has this default."""
    given: ast.arguments = function.args
    longer = changed(given, args=[*given.args, ast.arg(name)], defaults=[*given.defaults, value])
    return changed(function, args=longer)
