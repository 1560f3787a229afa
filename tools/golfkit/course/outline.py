"""What a lone file is, as far as its text tells: a function or a program, with input or without."""

import ast
import re

from golfkit.course.purity import is_pure_solution
from golfkit.errors import GolfError
from golfkit.execution.inside.naming import name_of

UNNAMED = "p"  # stands for the name of a bare lambda
_WAYS_IN = re.compile(r"input|stdin|argv|read|open(?!\([12]\b)|getattr|vars|__dict__")
_WAYS_OUT = ("print", "write", "writelines", "exec", "eval", "exit", "input", "open", "system")
_DEFINITIONS = (
    *(ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef),
    *(ast.Assign, ast.AnnAssign),
)


def may_read(text: str) -> bool:
    """Whether it may take input, or ask the world anything. To err towards yes costs only bytes."""
    return bool(_WAYS_IN.search(text)) or not is_pure_solution(text.encode(errors="replace"))


def is_function(tree: ast.Module) -> bool:
    """Whether it offers something to call: it ends in that, or it does nothing but define names."""
    if tree.body and _is_callable(tree.body[-1]):
        return True
    words = {getattr(node, "id", "") or getattr(node, "attr", "") for node in ast.walk(tree)}
    return words.isdisjoint(_WAYS_OUT) and all(map(_only_defines, tree.body))


def _is_callable(statement: ast.stmt) -> bool:
    match statement:
        case ast.FunctionDef() | ast.Expr(ast.Lambda()):
            return True
        case ast.Assign([ast.Name(), *_], ast.Lambda() | ast.Name() | ast.Attribute()):
            return True
    return False


def _only_defines(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant | ast.Lambda)
    return isinstance(statement, _DEFINITIONS)


def _wraps_lambda(statement: ast.stmt) -> bool:
    """As `f=cache(lambda n:n)` does."""
    given = getattr(getattr(statement, "value", None), "args", ())
    return isinstance(given, list) and len(given) == 1 and isinstance(given[0], ast.Lambda)


def function_in(tree: ast.Module, file: str) -> str:
    """The name of the one function that is no other's helper; empty for a bare lambda."""
    if any(isinstance(each, ast.Expr) and type(each.value) is ast.Lambda for each in tree.body):
        return ""
    named = {name: each for each in tree.body if (name := name_of(each))}
    functions = [name for name, each in named.items() if _is_callable(each) or _wraps_lambda(each)]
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
