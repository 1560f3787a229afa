"""Telling the code that refuses invalid input from the code that solves the task."""

import ast

from golfkit.syntax.printer import text
from golfkit.syntax.tree import Block

_EXITS = ("exit", "quit", "sys.exit")


def refuses(block: Block) -> bool:
    """Whether the block ends the run with an error, doing nothing else but print."""
    match block:
        case [ast.Expr(ast.Call(ast.Name("print"))), *rest]:
            return refuses(rest)
        case [ast.Raise(ast.Call(ast.Name("SystemExit"), arguments))]:
            return _is_failure(arguments)
        case [ast.Raise(error)]:
            return not error or text(error) != "SystemExit"
        case [ast.Expr(ast.Call(function, arguments))]:
            return text(function) in _EXITS and _is_failure(arguments)
    return False


def _is_failure(arguments: list[ast.expr]) -> bool:
    match arguments:
        case [ast.Constant(status)]:
            return bool(status)
        case [ast.JoinedStr() | ast.BinOp() | ast.Call(ast.Name("str"))]:
            return True
    return False
