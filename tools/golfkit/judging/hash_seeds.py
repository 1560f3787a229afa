"""Which hash seeds a solution is judged under. Run by hand, it gets a new one each time."""

import ast
import math
from functools import lru_cache

from golfkit.errors import without_warnings

# A set of two comes out right under every other seed, so a solution gets about this many runs.
RUNS = 32
FEWEST, MOST = 2, 8

_NAMES = frozenset(
    {"set", "frozenset", "hash", "__hash__", "keys", "items", "exec", "eval", "compile"}
    | {"getattr", "vars", "globals", "__import__", "__builtins__", "modules"}
    | {"stdlib_module_names", "hash_info", "environ", "flags"}
)
_ORDERLY_MODULES = frozenset(
    {"__future__", "bisect", "cmath", "collections", "dataclasses", "decimal", "fractions"}
    | {"functools", "heapq", "itertools", "json", "math", "operator", "os", "re", "string", "sys"}
    | {"textwrap", "time", "typing"}
)


def seeds_for(source: bytes, cases: int) -> range:
    """The seeds for each of so many cases."""
    if not _can_tell_seeds_apart(source):
        return range(1)
    return range(min(max(math.ceil(RUNS / max(cases, 1)), FEWEST), MOST))


@lru_cache(maxsize=64)
def _can_tell_seeds_apart(source: bytes) -> bool:
    """False only for code that has no way to a set or a hash, and so needs one run."""
    try:
        with without_warnings():
            tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return True
    return any(map(_may_hash, ast.walk(tree)))


def _may_hash(node: ast.AST) -> bool:
    match node:
        case ast.Name(name) | ast.Attribute(_, name) | ast.alias(name):
            return name in _NAMES
        case ast.Import(aliases):
            return any(each.name.partition(".")[0] not in _ORDERLY_MODULES for each in aliases)
        case ast.ImportFrom(module):
            return (module or "").partition(".")[0] not in _ORDERLY_MODULES
    return isinstance(node, ast.Set | ast.SetComp)
