"""Moving minus signs through arithmetic, to where they cost least."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.syntax.printer import text
from golfkit.syntax.tree import Node, changed, holds, name, parts, with_part

_OTHER_END = {"max": "min", "min": "max", "sum": "sum"}
MIRRORS: dict[type[ast.cmpop], type[ast.cmpop]] = {
    **{ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE},
    **{ast.Eq: ast.Eq, ast.NotEq: ast.NotEq},
}


def minus(node: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.USub(), node)


def negated(node: ast.expr) -> ast.expr:
    """The shortest way found to write `-node`."""
    return min([*_negated_within(node), minus(node)], key=_length)


def _length(node: ast.AST) -> int:
    return len(text(node))


def _negated_within(node: ast.expr) -> Iterator[ast.expr]:
    match node:
        case ast.UnaryOp(ast.USub(), operand):
            yield operand
        case ast.Constant(0):
            yield node
        case ast.BinOp(left, ast.Add(), right):
            yield ast.BinOp(negated(left), ast.Sub(), right)
            yield ast.BinOp(negated(right), ast.Sub(), left)
        case ast.BinOp(left, ast.Sub(), right):
            yield ast.BinOp(negated(left), ast.Add(), right)
            yield ast.BinOp(right, ast.Sub(), left)
        case ast.BinOp(left, ast.Mult() | ast.Div(), right):
            yield changed(node, left=negated(left))
            yield changed(node, right=negated(right))
        case ast.IfExp(test, yes, no):
            yield ast.IfExp(test, negated(yes), negated(no))
        case ast.BoolOp(word, values):
            yield ast.BoolOp(word, [*map(negated, values)])
        case ast.Call():
            yield from _negated_call(node)


def _negated_call(call: ast.Call) -> Iterator[ast.expr]:
    match call:
        case ast.Call(ast.Name(function), [items], []) if function in _OTHER_END:
            if opposites := each_negated(items):
                yield ast.Call(name(_OTHER_END[function]), [opposites], [])
        case ast.Call(ast.Name("max" | "min" as function), items, []):
            if opposites := each_negated(ast.Tuple(items)):
                yield ast.Call(name(_OTHER_END[function]), opposites.elts, [])


def each_negated(items: ast.expr) -> Any:
    """The negatives of the items, or None if those are not in sight."""
    match items:
        case ast.GeneratorExp(item) | ast.ListComp(item):
            return changed(items, elt=negated(item))
        case ast.Tuple(listed) | ast.List(listed) if ast.Starred not in map(type, listed):
            return changed(items, elts=[*map(negated, listed)])
    return None


def with_fewest_signs(node: Node) -> Node:
    """The same values, with signs cancelled where they meet."""
    if not holds(node, ast.UnaryOp):
        return node
    for field, index, child in parts(node):
        node = with_part(node, field, index, with_fewest_signs(child))
    shortest: Node = min([node, *_respelled(node)], key=_length)
    return shortest


def _respelled(node: ast.AST) -> Iterator[Any]:
    match node:
        case ast.AugAssign(_, ast.Add() | ast.Sub() as operator, value):
            other = ast.Sub() if isinstance(operator, ast.Add) else ast.Add()
            yield changed(node, op=other, value=negated(value))
        case ast.Compare(left, signs, others) if all(type(each) in MIRRORS for each in signs):
            turned = [MIRRORS[type(each)]() for each in signs]
            yield ast.Compare(negated(left), turned, [*map(negated, others)])
        case ast.UnaryOp(ast.USub(), operand):
            yield from _negated_within(operand)
        case ast.expr():
            yield from map(negated, _negated_within(node))
