"""Strings written in the case that they end up in, so that `.lower()` or `.upper()` can go."""

import ast
from collections.abc import Callable, Iterator

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.tree import mapped

_CASES = {"lower": str.lower, "upper": str.upper}


def _recased(tree: ast.Module, recase: Callable[[str], str]) -> ast.Module:
    def replacement(node: ast.AST) -> ast.AST | None:
        is_string = isinstance(node, ast.Constant) and isinstance(node.value, str)
        return ast.Constant(recase(node.value)) if is_string else None  # type: ignore[attr-defined]

    return mapped(tree, replacement)


def propose(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.Call):
        match site.value:
            case ast.Call(ast.Attribute(string, method), [], []) if method in _CASES:
                yield edit(program.root, _recased(site.rebuilt(string), _CASES[method]))


rewrite = Rewrite("write strings in their final case", Trust.GUESS, propose, Phase.TRIM)
