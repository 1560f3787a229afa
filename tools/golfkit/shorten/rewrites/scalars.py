"""Variables in place of a short list that is only indexed, or of the end of one that grows."""

import ast
from collections.abc import Iterator
from itertools import islice

from golfkit.shorten.edits import Edit, Program, Rewrite, Trust, edit
from golfkit.syntax.folding import is_constant, value_of
from golfkit.syntax.names import uses
from golfkit.syntax.scopes import short_names
from golfkit.syntax.tree import holds, mapped, name

MOST_ITEMS = 4


def _spread(program: Program, start: ast.Assign, whole: str, items: list[ast.expr]) -> ast.Module:
    count = len(items)
    letters = [*map(name, islice(short_names({*program.mentions, *program.bindings}), count))]
    row = ast.Tuple([*letters])
    grows = any(_appended(s.value, whole) for s in program.find(ast.Expr, ast.AugAssign))

    def replacement(node: ast.AST) -> ast.AST | None:
        if item := _appended(node, whole):
            return ast.Assign([row], ast.Tuple([*letters[1:], mapped(item, replacement)]))
        match node:
            case ast.Subscript(ast.Name(owner), index) if owner == whole and is_constant(index):
                if (at := value_of(index)) in range(-count, 0 if grows else count):
                    return letters[int(at)]
        return ast.Assign([row], ast.Tuple(items)) if node is start else None

    return mapped(program.tree, replacement)


def _appended(node: ast.AST, whole: str) -> ast.expr | None:
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(owner), "append"), [item])) | ast.AugAssign(
            ast.Name(owner), ast.Add(), ast.List([item]) | ast.Tuple([item])
        ) if owner == whole and not isinstance(item, ast.Starred):
            return item
    return None


def propose(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.Assign):
        match site.value:
            case ast.Assign([ast.Name(whole)], ast.List(items) | ast.Tuple(items)):
                if 1 < len(items) <= MOST_ITEMS and not holds(items, ast.Starred):
                    tree = _spread(program, site.value, whole, items)
                    if not uses(tree, whole):
                        yield edit(program.root, tree)


rewrite = Rewrite("variables for a list's items", Trust.IDIOM, propose, by_name=True)
