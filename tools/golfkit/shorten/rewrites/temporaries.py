"""A variable that is read once, by the next statement, before anything else can happen."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Program, Rewrite, Trust, edit
from golfkit.syntax.tree import COMPREHENSIONS, parts, swapped

_HEADERS = {ast.If: "test", ast.For: "iter", ast.IfExp: "test", ast.Assign: "value"}
_STRICT = (
    *(ast.Expr, ast.Return, ast.BinOp, ast.UnaryOp, ast.Call, ast.keyword, ast.Attribute),
    *(ast.Subscript, ast.Slice, ast.Tuple, ast.List, ast.Starred, ast.JoinedStr),
    *(ast.FormattedValue, ast.Constant, ast.Name),
)


def _evaluated(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes in the order that they finish, as far as that order is certain."""
    if type(node) in _HEADERS:
        yield from _evaluated(getattr(node, _HEADERS[type(node)]))
    elif isinstance(node, COMPREHENSIONS):
        yield from _evaluated(node.generators[0].iter)
    elif isinstance(node, ast.BoolOp):
        yield from _evaluated(node.values[0])
    elif isinstance(node, ast.Compare):
        yield from _evaluated(node.left)
        yield from _evaluated(node.comparators[0])
    elif isinstance(node, _STRICT):
        for *_, child in parts(node):
            yield from _evaluated(child)
    yield node


def _read_first(statement: ast.stmt, name: str, program: Program) -> ast.AST | None:
    for node in _evaluated(statement):
        if isinstance(node, ast.Name) and node.id == name:
            return node
        is_steady = isinstance(node, ast.Name) and program.bindings[node.id] < 2
        is_method = isinstance(node, ast.Attribute) and isinstance(node.value, ast.Constant)
        if not (is_steady or is_method or isinstance(node, ast.Constant)):
            break
    return None


def propose(program: Program) -> Iterator[Edit]:
    for site in program.find(list):
        block = site.value
        if site.parent and isinstance(site.parent.value, ast.ClassDef):
            continue
        for at, following in enumerate(block[1:]):
            match block[at]:
                case ast.Assign([ast.Name(name)], value) if program.mentions[name] == 2:
                    if program.bound_once(name) and (use := _read_first(following, name, program)):
                        merged = swapped(following, use, value)
                        yield edit(site, [*block[:at], merged, *block[at + 2 :]])


rewrite = Rewrite("inline a temporary", Trust.KEEPS_MEANING, propose, by_name=True)
