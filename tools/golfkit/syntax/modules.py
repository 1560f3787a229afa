"""Which modules a program imports, and what they hold."""

import ast
import importlib
import sys
from functools import cache

from golfkit.errors import without_warnings

_ACTING_ON_IMPORT = frozenset({"antigravity", "idlelib", "readline", "this", "turtledemo"})


def imported(node: ast.AST) -> list[str]:
    """The modules that this node itself imports; a dot for one that cannot be told."""
    match node:
        case ast.Import(aliases):
            return [alias.name for alias in aliases]
        case ast.ImportFrom(module):
            return [module or "."]
        case ast.Call(ast.Name("__import__"), arguments):
            return [str(getattr(each, "value", ".")) for each in arguments[:1]]
    return []


@cache
def exports(module: str) -> frozenset[str]:
    """What `import*` takes from a quiet module of the standard library; nothing for any other."""
    if module not in sys.stdlib_module_names or module in _ACTING_ON_IMPORT or module[0] == "_":
        return frozenset()
    try:
        with without_warnings():
            contents = vars(importlib.import_module(module))
    except ImportError:
        return frozenset()
    return frozenset(contents.get("__all__", [each for each in contents if each[0] != "_"]))
