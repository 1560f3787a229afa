"""Converting values once, as they are unpacked or looped over, or else at each use."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, apart, local, rule, table, together
from golfkit.syntax.names import mentions, target_names
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import Block, changed, mapped, nodes, swapped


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
def in_loops(owner: Any, place: Place) -> Iterator[ast.AST]:
    for number, loop in enumerate(getattr(owner, "generators", [owner])):
        for function, new in _unconverted(owner, loop.target):
            old = getattr(new, "generators", [new])[number]
            converted = expression("map(F, X)", F=function, X=old.iter)
            yield swapped(new, old, changed(old, iter=converted))


@local(list)
def in_unpacking(block: Block, place: Place) -> Iterator[Block]:
    for at, statement in enumerate(block):
        match statement:
            case ast.Assign([ast.Tuple() as target], value):
                for function, new in _unconverted(ast.Module(block[at:], []), target):
                    converted = ast.Assign([target], expression("map(F, X)", F=function, X=value))
                    yield [*block[:at], converted, *new.body[1:]]


at_each_use = table(
    rule("(E for V in map(F, X))", "[PUT(E, V, F(V)) for V in X]", eg="[-i for i in map(len,ws)]",
         where=apart("V", "F")),
)  # fmt: skip

propose = together(in_loops, in_unpacking, at_each_use)
rewrite = Rewrite("convert with map", Trust.IDIOM, propose, Phase.TRIM)
