"""Imports, functions and constants that nothing reads."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Program, Rewrite, Trust, edit
from golfkit.syntax.names import bound_by, mentions
from golfkit.syntax.tree import FUNCTIONS, changed, nodes

_TYPES = frozenset({"list", "tuple", "dict", "set", "frozenset", "int", "str", "float", "bool"})
_INERT = (ast.Constant, ast.Name, ast.Tuple, ast.List, ast.Set, ast.Dict, ast.UnaryOp)


def _is_inert(value: ast.expr) -> bool:
    """Whether this is plain data or a type alias, whose making can have no effect."""
    if isinstance(value, ast.Subscript) and getattr(value.value, "id", "") in _TYPES:
        return not any(isinstance(node, ast.Call) for node in nodes(value))
    return isinstance(value, ast.Lambda) or all(isinstance(n, _INERT) for n in nodes(value))


def _needed(statement: ast.stmt, program: Program) -> ast.stmt | None:
    def is_read(name: str) -> bool:
        return name in ("*", program.function) or program.mentions[name] > mentions(statement)[name]

    match statement:
        case ast.ImportFrom("__future__") | ast.Import([ast.alias("this")]):
            return statement
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            kept = [alias for alias in aliases if is_read(bound_by(alias)[0])]
            if len(kept) < len(aliases):
                return changed(statement, names=kept) if kept else None
        case ast.Assign([ast.Name(name)], value) if _is_inert(value) and not is_read(name):
            return None
    if isinstance(statement, FUNCTIONS) and not statement.decorator_list:
        return statement if is_read(statement.name) else None
    return statement


def propose(program: Program) -> Iterator[Edit]:
    for site in program.find(list):
        if site.parent and not isinstance(site.parent.value, ast.ClassDef):
            kept = [new for old in site.value if (new := _needed(old, program))]
            if kept != site.value:
                yield edit(site, kept)


rewrite = Rewrite("drop what nothing reads", Trust.KEEPS_MEANING, propose, by_name=True)
