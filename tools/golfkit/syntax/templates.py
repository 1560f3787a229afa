"""Building code from a template and a match.

Besides the match's letters, a template may use `_v` and `_w` for unused names, `NOT(C)` for the
opposite of a condition, `FOLD(E)` for the value of a constant, and `PUT(E, A, B)` for E with B
in place of A.
"""

import ast
from functools import cache
from typing import Any

from golfkit.syntax.folding import value_of
from golfkit.syntax.patterns import Match, run_name
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Block, Node, literal, mapped, parse

_OPPOSITES: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Eq: ast.NotEq,
    ast.Lt: ast.GtE,
    ast.Gt: ast.LtE,
    ast.In: ast.NotIn,
    ast.Is: ast.IsNot,
}
_OPPOSITES |= {opposite: operator for operator, opposite in _OPPOSITES.items()}


@cache
def parsed(template: str) -> Block:
    return parse(template).body


def statements(template: str, **found: Any) -> Block:
    block: Block = filled(parsed(template), found)
    return block


def expression(template: str, **found: Any) -> ast.expr:
    (statement,) = statements(template, **found)
    assert isinstance(statement, ast.Expr)
    return statement.value


def filled(template: Any, found: Match) -> Any:
    if isinstance(template, list):
        runs = (found[w] if (w := run_name(item)) else [filled(item, found)] for item in template)
        return [item for run in runs for item in run]
    match template:
        case ast.Name(identifier):
            return found.get(identifier, template)
        case ast.arg(identifier) if identifier in found:
            return ast.arg(found[identifier].id)
        case ast.Call(ast.Name("NOT"), [condition]):
            return opposite(filled(condition, found))
        case ast.Call(ast.Name("FOLD"), [constant]):
            return literal(value_of(filled(constant, found), with_builtins=True))
        case ast.Call(ast.Name("PUT"), arguments):
            return put(*filled(arguments, found))
        case ast.AST():
            fields = template._fields
            return type(template)(**{f: filled(getattr(template, f), found) for f in fields})
    return template


def put(node: Node, old: ast.expr, new: ast.expr) -> Node:
    """The node with `new` for each part that reads like `old`."""
    wanted = text(old)
    return mapped(node, lambda n: new if type(n) is type(old) and text(n) == wanted else None)


def opposite(condition: ast.expr) -> ast.expr:
    """A condition that holds when this one does not, for values that are totally ordered."""
    match condition:
        case ast.UnaryOp(ast.Not(), operand):
            return operand
        case ast.Compare(left, [operator], comparators):
            return ast.Compare(left, [_OPPOSITES[type(operator)]()], comparators)
        case ast.BinOp(ast.UnaryOp(ast.Invert(), number), ast.Mod(), ast.Constant(2) as two):
            return ast.BinOp(number, ast.Mod(), two)
        case ast.BoolOp(word, values):
            other = ast.Or() if isinstance(word, ast.And) else ast.And()
            return ast.BoolOp(other, [opposite(value) for value in values])
    return ast.UnaryOp(ast.Not(), condition)
