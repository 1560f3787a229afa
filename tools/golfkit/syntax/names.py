"""Which names a part of a program reads and binds, without regard to scope."""

import ast
from collections import Counter
from collections.abc import Iterator, Sequence

from golfkit.syntax.tree import DEFINITIONS, identifiers, nodes, parts

Part = ast.AST | Sequence[ast.AST]

_CHANGING_METHODS = frozenset(
    {"add", "append", "clear", "discard", "extend", "insert", "pop", "popleft", "remove"}
    | {"appendleft", "popitem", "read", "readline", "reverse", "setdefault", "sort", "update"}
)
_EFFECTS = frozenset({"input", "print", "open", "next", "exec", "exit", "quit"})


def mentions(part: Part) -> Counter[str]:
    """How often each name stands as an expression, be it read or assigned."""
    return Counter([node.id for node in nodes(part) if type(node) is ast.Name])


def uses(part: Part, name: str) -> bool:
    return any(
        name in identifiers(node) for node in ([part] if isinstance(part, ast.AST) else part)
    )


def bindings(part: Part) -> Counter[str]:
    """How often each name is given a value."""
    return Counter([name for node in nodes(part) for name in bound_by(node)])


def bound_by(node: ast.AST) -> Sequence[str]:
    """The names that this node itself binds."""
    match node:
        case ast.expr() if type(node) is not ast.NamedExpr:
            return ()
        case ast.Assign(targets) | ast.Delete(targets):
            return [name for target in targets for name in target_names(target)]
        case ast.arg(name) | ast.MatchMapping(rest=str(name)):
            return [name]
        case ast.alias(name, asname):
            return [asname or name.partition(".")[0]]
        case ast.withitem(_, ast.expr() as target):
            return list(target_names(target))
    if hasattr(node, "target"):
        return list(target_names(node.target))
    return [node.name] if isinstance(getattr(node, "name", None), str) else ()  # type: ignore[attr-defined]


def target_names(target: ast.AST) -> Iterator[str]:
    if isinstance(target, ast.Name):
        yield target.id
    elif isinstance(target, ast.Tuple | ast.List | ast.Starred):
        for *_, child in parts(target):
            yield from target_names(child)


def altered(part: Part) -> set[str]:
    """The names that are bound, or whose values are seen to be changed in place."""
    if not isinstance(part, ast.AST):
        return set().union(*map(altered, part))
    found: set[str] | None = part.__dict__.get("altered")
    if found is None:
        found = altered([child for *_, child in parts(part)]).union(_altered_by(part))
        part.__dict__["altered"] = found
    return found


def _altered_by(node: ast.AST) -> Sequence[str]:
    match node:
        case ast.Call(ast.Attribute(owner, method)) if method in _CHANGING_METHODS:
            return _roots(owner)
        case ast.Assign(targets) | ast.Delete(targets):
            return [name for target in targets for name in _roots(target)]
        case ast.AugAssign(target):
            return _roots(target)
    return () if isinstance(node, ast.comprehension | ast.arg) else bound_by(node)


def _roots(target: ast.expr) -> list[str]:
    while isinstance(target, ast.Subscript | ast.Attribute | ast.Starred):
        target = target.value
    if isinstance(target, ast.Tuple | ast.List):
        return [name for element in target.elts for name in _roots(element)]
    return [target.id] if isinstance(target, ast.Name) else []


def has_effect(part: Part) -> bool:
    """Whether evaluating this visibly reads input, writes output or changes a value."""
    return bool(altered(part)) or not _EFFECTS.isdisjoint(mentions(part))


def own_nodes(part: Part, *barriers: type[ast.AST]) -> Iterator[ast.AST]:
    """The nodes that belong to this scope, and are not inside one of the barriers either."""
    for node in [part] if isinstance(part, ast.AST) else part:
        yield node
        if isinstance(node, barriers):
            yield from own_nodes(getattr(node, "orelse", []), *barriers)
        elif not isinstance(node, (*DEFINITIONS, ast.Lambda)):
            yield from own_nodes([child for *_, child in parts(node)], *barriers)


def jumps(body: Part, *kinds: type[ast.AST]) -> bool:
    """Whether a loop with this body is left or restarted by a statement of these kinds."""
    return any(isinstance(node, kinds) for node in own_nodes(body, ast.For, ast.While))


def leaves(body: Part) -> bool:
    """Whether the body of a function or loop can return or yield."""
    return any(isinstance(n, ast.Return | ast.Yield | ast.YieldFrom) for n in own_nodes(body))
