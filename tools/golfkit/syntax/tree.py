"""Reading and rebuilding trees. A node is never changed: an edit copies the path down to it."""

import ast
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from golfkit.errors import without_warnings

Node = TypeVar("Node", bound=ast.AST)
Block = list[ast.stmt]

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_NOT_PARTS = (ast.expr_context, ast.operator, ast.unaryop, ast.boolop, ast.cmpop)


def parse(source: str | bytes) -> ast.Module:
    """The tree, without the warnings that golfed code draws."""
    with without_warnings():
        return ast.parse(source)


def changed(node: Node, **fields: Any) -> Node:
    """A copy of the node with these fields replaced."""
    old = node.__dict__
    return type(node)(**{name: old.get(name) for name in node._fields} | fields)


def parts(node: ast.AST) -> list[tuple[str, int | None, ast.AST]]:
    """Each child with its field, and its index where the field is a list."""
    fields = node.__dict__
    found: list[tuple[str, int | None, ast.AST]] | None = fields.get("parts")
    if found is None:
        found = fields["parts"] = []
        for name in node._fields:
            value = fields.get(name)
            if type(value) is list:
                found += [(name, at, item) for at, item in enumerate(value) if _is_part(item)]
            elif _is_part(value):
                found.append((name, None, fields[name]))
    return found


def _is_part(value: object) -> bool:
    return isinstance(value, ast.AST) and not isinstance(value, _NOT_PARTS)


def nodes(part: ast.AST | Sequence[ast.AST]) -> list[ast.AST]:
    """The node and all under it, parents first."""
    if not isinstance(part, ast.AST):
        return [node for item in part for node in nodes(item)]
    below: list[ast.AST] | None = part.__dict__.get("below")
    if below is None:
        below = part.__dict__["below"] = [n for *_, child in parts(part) for n in nodes(child)]
    return [part, *below]


def inner_values(node: ast.AST, depth: int) -> Iterator[ast.expr]:
    """The values that the node is made of, down to this depth."""
    for field, _, child in parts(node):
        if isinstance(child, ast.expr) and field not in ("func", "target"):
            yield from () if isinstance(child, ast.Slice) else [child]
        if depth > 1:
            yield from inner_values(child, depth - 1)


def with_part(node: Node, field: str, index: int | None, new: Any) -> Node:
    """A copy of the node with one child replaced."""
    if index is not None:
        items = getattr(node, field)
        new = [*items[:index], new, *items[index + 1 :]]
    return changed(node, **{field: new})


def mapped(node: Node, replacement: Callable[[ast.AST], ast.AST | None]) -> Node:
    """The tree with each node replaced for which a replacement is given, outermost first."""
    new: Any = replacement(node)
    if new is None:
        new = node
        for field, index, child in parts(node):
            if (other := mapped(child, replacement)) is not child:
                new = with_part(new, field, index, other)
    result: Node = new
    return result


def substituted(node: Node, values: Mapping[str, ast.expr]) -> Node:
    """The tree with these names replaced, wherever they stand."""

    def replacement(each: ast.AST) -> ast.AST | None:
        if isinstance(each, ast.Name):
            return values.get(each.id, each)
        return each if identifiers(each).isdisjoint(values) else None

    return mapped(node, replacement)


def identifiers(node: ast.AST) -> frozenset[str]:
    """The names that stand in the node as expressions."""
    found: frozenset[str] | None = node.__dict__.get("identifiers")
    if found is None:
        found = frozenset([each.id for each in nodes(node) if type(each) is ast.Name])
        node.__dict__["identifiers"] = found
    return found


def swapped(node: Node, old: ast.AST, new: ast.AST) -> Node:
    """The tree with that very node replaced."""
    return mapped(node, lambda each: new if each is old else None)


def without(items: Sequence[Node], index: int) -> list[Node]:
    return [*items[:index], *items[index + 1 :]]


def name(identifier: str) -> ast.Name:
    return ast.Name(identifier, ast.Load())


def literal(value: Any) -> ast.expr:
    """The expression for a plain value. ValueError if there is none, as for NaN or an empty set."""
    match value:
        case list() | tuple():
            return (ast.List if isinstance(value, list) else ast.Tuple)([*map(literal, value)])
        case dict():
            return ast.Dict([*map(literal, value)], [*map(literal, value.values())])
        case int() | float() if value < 0 or (value == 0 and math.copysign(1, value) < 0):
            return ast.UnaryOp(ast.USub(), ast.Constant(-value))
        case int() | float() | str() | bytes() | None if value == value:
            return ast.Constant(value)
    raise ValueError(f"no literal for a {type(value).__name__}")


def holds(part: ast.AST | Sequence[ast.AST], *kinds: type[ast.AST]) -> bool:
    """Whether a node of one of these kinds is anywhere in the part."""
    return any(isinstance(node, kinds) for node in nodes(part))


@dataclass(slots=True, eq=False)
class Site:
    """A node or a block, with the way to it from the root."""

    value: Any
    parent: "Site | None" = None
    field: str = ""
    index: int | None = None
    tested: bool = False  # only its truth matters, or not even that
    mark: int | None = None  # kept by `program.surroundings`

    def rebuilt(self, new: Any) -> ast.Module:
        """The whole program, with `new` in this place."""
        site = self
        while parent := site.parent:
            if isinstance(parent.value, list):
                assert site.index is not None
                new = [*parent.value[: site.index], new, *parent.value[site.index + 1 :]]
            else:
                new = with_part(parent.value, site.field, site.index, new)
            site = parent
        assert isinstance(new, ast.Module)
        return new

    def onwards(self) -> Block:
        """The statement here, and those that follow it in its block."""
        assert self.parent
        block: Block = self.parent.value
        return block[self.index :]

    def spliced(self, new: Block, count: int = 1) -> tuple["Site", Block]:
        """This statement's block: its site, and itself with `new` for so many from here on."""
        assert self.parent
        return self.parent, [*self.parent.value[: self.index], *new, *self.onwards()[count:]]

    def without(self) -> ast.Module:
        """The whole program, less the statement here."""
        block, rest = self.spliced([])
        return block.rebuilt(rest)

    def ancestors(self) -> Iterator["Site"]:
        site = self.parent
        while site:
            yield site
            site = site.parent


def sites(site: Site) -> Iterator[Site]:
    """This site and all under it."""
    yield site
    for child in children(site):
        yield from sites(child)


def children(site: Site) -> Iterator[Site]:
    if isinstance(site.value, list):
        yield from (Site(each, site, index=index) for index, each in enumerate(site.value))
        return
    for field, position, child in parts(site.value):
        if not isinstance(child, ast.stmt):
            yield Site(child, site, field, position, _is_tested(site, field))
        elif position == 0:
            yield Site(getattr(site.value, field), site, field)


def _is_tested(owner: Site, field: str) -> bool:
    match owner.value:
        case ast.UnaryOp(ast.Not()) | ast.Expr():
            return True
        case ast.BoolOp() | ast.IfExp() if owner.tested:
            return True
        case ast.GeneratorExp() | ast.ListComp() if field == "elt" and owner.parent:
            function = getattr(owner.parent.value, "func", None)
            return isinstance(function, ast.Name) and function.id in ("any", "all")
    return field in ("test", "ifs")
