"""Code that is hidden in strings."""

import ast
import re
from contextlib import suppress
from typing import Any

from golfkit.syntax.scopes import short_names
from golfkit.syntax.setting import setting_of
from golfkit.syntax.templates import statements
from golfkit.syntax.tree import DEFINITIONS, Block, changed, name, parse

_FAULTS = SyntaxError, ValueError, RecursionError, MemoryError


def with_loops(tree: ast.Module) -> tuple[ast.Module, dict[ast.AST, str]]:
    """`exec("CODE;" * N)` as a `for` loop, with what each such loop stands for.

    Only outside functions, as there alone `exec` assigns to the program's own variables.
    """
    loops: dict[ast.AST, str] = {}
    words = {*re.findall(r"\w+", ast.dump(tree))}
    counter = name("turn" if "turn" not in words else next(short_names(words)))

    def opened(statement: Any) -> Any:
        if found := _repeated(statement):
            (loop,) = statements("for V in range(A): BODY", V=counter, A=found[1], BODY=found[0])
            loops[loop := ast.fix_missing_locations(loop)] = "exec('…' * N)"
            return loop
        fields = [each for each in ("body", "orelse") if hasattr(statement, each)]
        if not fields or isinstance(statement, DEFINITIONS):
            return statement
        return changed(statement, **{e: [*map(opened, getattr(statement, e))] for e in fields})

    if {"exec", "range"} & setting_of(tree).shadowed:
        return tree, {}
    return ast.fix_missing_locations(opened(tree)), loops


def _repeated(statement: ast.stmt) -> tuple[Block, ast.expr] | None:
    match statement:
        case ast.Expr(ast.Call(ast.Name("exec"), [ast.BinOp(left, ast.Mult(), right)], [])):
            for text, count in ((left, right), (right, left)):
                code = text.value if isinstance(text, ast.Constant) else None
                if isinstance(code, str) and (body := _repeatable(code)):
                    return body, count
    return None


def _repeatable(code: str) -> Block:
    """Its statements, if two copies of it in a row are those twice, and nothing else."""
    try:
        once, twice = parse(code).body, parse(code * 2).body
    except _FAULTS:
        return []
    return once if [*map(ast.dump, once * 2)] == [*map(ast.dump, twice)] else []


def quoted_code(tree: ast.Module) -> dict[ast.AST, ast.Module]:
    """The calls of `exec` and `eval`, with the code in their strings where that can be read.

    Each string is taken once, and a field of an f-string is shown as a name in capitals.
    """
    found: dict[ast.AST, ast.Module] = {}
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("exec", "eval"):
            with suppress(*_FAULTS, IndexError):
                found[call] = parse("".join(map(_with_fields_named, _strings(call.args[0]))))
    return {node: code for node, code in found.items() if code.body}


def _strings(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult | ast.Add):
        return _strings(node.left) + _strings(node.right)
    is_text = isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", 0), str)
    return [node] * is_text


def _with_fields_named(node: Any) -> str:
    if isinstance(node, ast.FormattedValue):
        return re.sub(r"\W+", "_", f"TEXT_OF_{ast.unparse(node.value)}").rstrip("_")
    return "".join(map(_with_fields_named, node.values)) if hasattr(node, "values") else node.value
