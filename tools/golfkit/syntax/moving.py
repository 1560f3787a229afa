"""Moving code: between scopes without letting its names meet others, and into expressions."""

import ast
from collections.abc import Iterator
from typing import TypeVar

from golfkit.syntax.effects import effects
from golfkit.syntax.names import bindings, mentions
from golfkit.syntax.tree import Node, changed, nodes, swapped

MOST_PLACES = 4  # to try for a `:=`

Function = TypeVar("Function", ast.FunctionDef, ast.Lambda)


def is_private(function: Function, tree: ast.Module) -> bool:
    """Whether the rest of the tree uses the name of none of the function's variables."""
    inside, everywhere = mentions(function) + bindings(function), mentions(tree) + bindings(tree)
    own = bindings(function.args).keys() | effects(function.body).writes
    return all(everywhere[each] == inside[each] for each in own)


def _as_expression(statement: ast.stmt) -> ast.NamedExpr | None:
    match statement:
        case ast.Assign([ast.Name() as target], value):
            return ast.NamedExpr(target, value)
        case ast.AugAssign(ast.Name() as target, op, operand):
            return ast.NamedExpr(target, ast.BinOp(target, op, operand))
    return None


def assigned_within(assignment: ast.stmt, user: Node) -> Iterator[Node]:
    """The user, with the assignment in place of one of its first reads."""
    if named := _as_expression(assignment):
        reads = [n for n in nodes(user) if isinstance(n, ast.Name) and n.id == named.target.id]
        yield from (swapped(user, read, named) for read in reads[:MOST_PLACES])


def with_default(function: Function, name: str, value: ast.expr) -> Function:
    """The function with one more parameter, which has this default."""
    given: ast.arguments = function.args
    longer = changed(given, args=[*given.args, ast.arg(name)], defaults=[*given.defaults, value])
    return changed(function, args=longer)
