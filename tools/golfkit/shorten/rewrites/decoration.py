"""Annotations, docstrings and `pass`: all at once, as none of them does anything."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Program, Rewrite, Trust, edit
from golfkit.syntax.tree import FUNCTIONS, changed, holds, literal, nodes, parse

_READ_BY_DATACLASSES = ("ClassVar", "InitVar", "KW_ONLY")


class _Stripper(ast.NodeTransformer):
    def __init__(self, keep_docstrings: bool) -> None:
        self.keep_docstrings = keep_docstrings
        self.in_class = False

    def visit(self, node: ast.AST) -> ast.AST | None:
        outside = self.in_class
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            self.in_class = isinstance(node, ast.ClassDef)
        self.generic_visit(node)
        self.in_class = outside
        return self._stripped(node)

    def _stripped(self, node: ast.AST) -> ast.AST | None:
        match node:
            case ast.Expr(ast.Constant(str())) if self.keep_docstrings:
                return node
            case ast.Pass() | ast.Expr(ast.Constant()):
                return None
            case ast.ImportFrom("__future__", [ast.alias("annotations")]):
                return None
            case ast.AnnAssign(target, annotation, value) if self.in_class:
                # A dataclass needs its fields annotated, but reads only a few annotations.
                special = any(word in ast.unparse(annotation) for word in _READ_BY_DATACLASSES)
                return node if special else changed(node, annotation=literal(0))
            case ast.AnnAssign(target, _, value):
                return ast.Assign([target], value) if value else None
            case ast.arg(name):
                return ast.arg(name)
        return changed(node, returns=None) if isinstance(node, FUNCTIONS) else node


def _is_decoration(node: ast.AST) -> bool:
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant)
    return bool(getattr(node, "annotation", None) or getattr(node, "returns", None))


def propose(program: Program) -> Iterator[Edit]:
    if holds(program.tree, ast.Pass) or any(map(_is_decoration, nodes(program.tree))):
        stripper = _Stripper(keep_docstrings="__doc__" in program.text)
        if (stripped := edit(program.root, stripper.visit(parse(program.text)))).gain > 0:
            yield stripped


rewrite = Rewrite("drop annotations and docstrings", Trust.KEEPS_MEANING, propose)
