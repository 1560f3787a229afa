"""Which names a part of a program reads and binds, without regard to scope."""

import ast
from collections import Counter
from collections.abc import Iterator, Sequence

from golfkit.syntax.tree import DEFINITIONS, Site, identifiers, nodes, parts

Part = ast.AST | Sequence[ast.AST]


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


def bound_at(site: Site) -> set[str]:
    """Names that surely have a value when a run gets to this site."""
    found: set[str] = set()
    hidden: set[str] = set()  # those of the scopes passed so far, which hide others further out
    for each in (site, *site.ancestors()):
        owner = each.parent.value if each.parent else None
        if isinstance(owner, list):
            found |= _surely_bound(owner[: each.index]) - hidden
        elif isinstance(owner, ast.For) and each.field == "body":
            found |= {*target_names(owner.target)} - hidden
        elif isinstance(owner, (*DEFINITIONS, ast.Lambda)) and each.field == "body":
            parameters = [node for *_, node in parts(owner.args)] if hasattr(owner, "args") else []
            found |= {node.arg for node in parameters if isinstance(node, ast.arg)} - hidden
            hidden |= {*bindings(owner)}
            if each is not site and isinstance(owner, ast.ClassDef):
                return set()  # a method cannot see the names of its class
        elif owner is None:
            ends = (n for n in nodes(each.value) if isinstance(n, ast.Delete | ast.ExceptHandler))
            found -= {name for node in ends for name in bound_by(node)}
    return found


def _surely_bound(block: Sequence[ast.stmt]) -> set[str]:
    plain = [each for each in block if isinstance(each, (ast.Assign, *DEFINITIONS))]
    imports = [each for each in block if isinstance(each, ast.Import | ast.ImportFrom)]
    return {name for each in plain for name in bound_by(each)} | {*bindings(imports)}


def is_in_class(site: Site) -> bool:
    """Whether a name that is bound here is an attribute."""
    scopes = (each.value for each in site.ancestors() if isinstance(each.value, DEFINITIONS))
    return isinstance(next(scopes, None), ast.ClassDef)
