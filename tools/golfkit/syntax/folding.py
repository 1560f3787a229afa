"""The values of constant expressions, where they are small enough to work out."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from golfkit.syntax.printer import text
from golfkit.syntax.tree import literal

LARGEST = 2000  # characters in a value, and the largest power or count of repeats

_OPERATIONS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
    ast.Not: operator.not_,
}
_FUNCTIONS: dict[str, Callable[[Any], Any]] = {"len": len, "ord": ord, "chr": chr}


class NotConstant(Exception):
    """The expression's value is not known before the program runs."""


def value_of(node: ast.expr, *, with_builtins: bool = False) -> Any:
    """The value of an immutable constant. `with_builtins` takes `len` and the like on trust."""

    def inner(part: ast.expr) -> Any:
        return value_of(part, with_builtins=with_builtins)

    match node:
        case ast.Constant(value):
            return value
        case ast.Tuple(elements):
            return tuple(map(inner, elements))
        case ast.UnaryOp(op, operand) if type(op) in _OPERATIONS:
            return _apply(_OPERATIONS[type(op)], inner(operand))
        case ast.BinOp(left, op, right) if type(op) in _OPERATIONS:
            return _apply(_OPERATIONS[type(op)], inner(left), inner(right))
        case ast.Call(ast.Name(function), [argument], []) if with_builtins:
            if function in _FUNCTIONS:
                return _apply(_FUNCTIONS[function], inner(argument))
    raise NotConstant


def is_constant(node: ast.expr) -> bool:
    try:
        value_of(node)
    except NotConstant:
        return False
    return True


def _apply(operation: Callable[..., Any], *operands: Any) -> Any:
    explosive = operation in (operator.pow, operator.lshift) or (
        operation is operator.mul and any(hasattr(each, "__len__") for each in operands)
    )
    if explosive and any(isinstance(each, int) and abs(each) > LARGEST for each in operands):
        raise NotConstant
    try:
        value = operation(*operands)
        size = len(text(literal(value)))
    except (ArithmeticError, TypeError, ValueError):
        raise NotConstant from None
    if size > LARGEST:
        raise NotConstant
    return value
