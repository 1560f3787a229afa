"""What a lone file is, as far as its text tells: a function or a program, with input or without."""

import ast
import re

from golfkit.course.purity import is_pure_solution
from golfkit.errors import GolfError
from golfkit.execution.inside.naming import name_of

UNNAMED = "p"  # stands for the name of a bare lambda
_WAYS_IN = re.compile(r"input|stdin|argv|read|open(?!\([12]\b)|getattr|vars|__dict__")


def may_read(text: str) -> bool:
    """Whether it may take input, or ask the world anything. To err towards yes costs only bytes."""
    return bool(_WAYS_IN.search(text)) or not is_pure_solution(text.encode(errors="replace"))


def ends_in_function(tree: ast.Module) -> bool:
    """Whether it ends by offering something to call, and not by doing something."""
    match tree.body[-1:]:
        case [ast.FunctionDef() | ast.Expr(ast.Lambda())]:
            return True
        case [ast.Assign([ast.Name(), *_], ast.Lambda() | ast.Name() | ast.Attribute())]:
            return True
    return False


def function_in(tree: ast.Module, file: str) -> str:
    """The name of the one function that is no other's helper; empty for a bare lambda."""
    if any(isinstance(each, ast.Expr) and type(each.value) is ast.Lambda for each in tree.body):
        return ""
    named = {name: each for each in tree.body if (name := name_of(each))}
    functions = [name for name, each in named.items() if ends_in_function(ast.Module([each], []))]
    helpers = {
        node.id
        for name, each in named.items()
        for node in ast.walk(each)
        if isinstance(node, ast.Name) and node.id != name and name in functions
    }
    match [name for name in functions if name not in helpers] or functions or [*named][-1:]:
        case [name]:
            return name
        case []:
            raise GolfError(f"{file} defines no function")
        case several:
            raise GolfError(f"{file} defines {' and '.join(several)}; choose one with --function")
