"""What is done to values as they are unpacked or looped over."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.rewrites.kit import (
    Phase,
    Place,
    Rewrite,
    Trust,
    apart,
    local,
    rule,
    table,
    together,
)
from golfkit.syntax.names import mentions, target_names, uses
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import Block, changed, mapped, name, nodes, swapped


def _unconverted(user: Any, target: ast.expr) -> Iterator[tuple[ast.expr, Any]]:
    """A function that every use of the target's names goes through, and the code without it."""
    names = set(target_names(target))
    calls: dict[Any, Any] = {}
    for node in nodes(user):
        match node:
            case ast.Call(ast.Name(), [ast.Name(identifier) as argument], []) if (
                identifier in names
            ):
                calls[node] = argument
    reads = sum(mentions(user)[each] for each in names) - len(names)
    if calls and len(calls) == reads and len({call.func.id for call in calls}) == 1:
        yield next(iter(calls)).func, mapped(user, calls.get)


@local(ast.For, ast.ListComp, ast.GeneratorExp)
def _in_loops(owner: Any, place: Place) -> Iterator[ast.AST]:
    for number, loop in enumerate(getattr(owner, "generators", [owner])):
        for function, new in _unconverted(owner, loop.target):
            old = getattr(new, "generators", [new])[number]
            converted = expression("map(F, X)", F=function, X=old.iter)
            yield swapped(new, old, changed(old, iter=converted))


@local(list)
def _in_unpacking(block: Block, place: Place) -> Iterator[Block]:
    for at, statement in enumerate(block):
        match statement:
            case ast.Assign([ast.Tuple() as target], value):
                for function, new in _unconverted(ast.Module(block[at:], []), target):
                    converted = ast.Assign([target], expression("map(F, X)", F=function, X=value))
                    yield [*block[:at], converted, *new.body[1:]]


_at_each_use = table(
    rule("(E for V in map(F, X))", "[PUT(E, V, F(V)) for V in X]", eg="[-i for i in map(len,ws)]",
         where=apart("V", "F")),
)  # fmt: skip


convert = Rewrite(
    name="convert with map",
    sentence="Values that are converted at each use can be converted once, or the other way.",
    before='a,b="12";print(int(a)+int(b))',
    after='a,b=map(int,"12");print(a+b)',
    propose=together(_in_loops, _in_unpacking, _at_each_use),
    trust=Trust.IDIOM,
    phase=Phase.TRIM,
)


def _names(items: list[ast.expr]) -> list[str]:
    """An empty one for each item that is not a name."""
    return [getattr(item, "id", "") for item in items]


def _spread(user: Any, names: list[str]) -> Any:
    """With the first name starred wherever they all stand in a row. None if one stands alone."""

    def replacement(node: ast.AST) -> ast.AST | None:
        field = "args" if isinstance(node, ast.Call) else "elts"
        items = getattr(node, field, [])
        listed = _names(items)
        for at in range(len(items) - len(names) + 1):
            if sorted(listed[at : at + len(names)]) == sorted(names):
                star = ast.Starred(name("#"))
                if isinstance(node, ast.Tuple | ast.List) and len(items) == len(names):
                    return star.value
                new = changed(node, **{field: [*items[:at], star, *items[at + len(names) :]]})
                return mapped(new, replacement)
        return None

    new = mapped(user, replacement)
    if new is user or any(uses(new, each) for each in names):
        return None
    return mapped(new, lambda node: name(names[0]) if getattr(node, "id", "") == "#" else None)


@local(ast.For, ast.ListComp, ast.GeneratorExp, ast.SetComp)
def _packed_in_loops(owner: Any, place: Place) -> Iterator[ast.AST]:
    for loop in getattr(owner, "generators", [owner]):
        names = _names(getattr(loop.target, "elts", []))
        if names and all(names) and (new := _spread(owner, names)):
            yield new


@local(ast.Lambda, ast.FunctionDef)
def _packed_parameters(function: Any, place: Place) -> Iterator[ast.AST]:
    given = function.args
    names = [each.arg for each in given.args]
    if names[1:] and not (given.defaults or given.vararg) and (new := _spread(function, names)):
        yield swapped(new, given, changed(given, args=[], vararg=ast.arg(names[0])))


leave_packed = Rewrite(
    name="leave values packed",
    sentence="Names that are unpacked only to be listed together again can be one name.",
    before="f=lambda a,b:sorted([a,b]);print(f(2,1))",
    after="f=lambda*a:sorted(a);print(f(2,1))",
    propose=together(_packed_in_loops, _packed_parameters),
    trust=Trust.IDIOM,
    phase=Phase.TRIM,
)
