"""A list's items taken by `pop` in place of a member of `zip`, or the other way round."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local, together
from golfkit.syntax.names import mentions
from golfkit.syntax.patterns import matches
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import changed, name, nodes, substituted, swapped, without

# What `zip` is given, and the call that takes the same items.
_WAYS = [(expression(e), expression(p)) for e, p in (("V", "V.pop(0)"), ("V[::-1]", "V.pop()"))]


def _columns(clause: ast.comprehension) -> tuple[list[ast.expr], list[ast.expr]]:
    """The clause's targets and sources, as a `zip` would list them."""
    match clause.target, clause.iter:
        case ast.Tuple(targets), ast.Call(ast.Name("zip"), sources):
            return targets, sources
        case target, ast.Call(ast.Name("zip"), sources):
            return [ast.Starred(target)], sources
    return [clause.target], [clause.iter]


def _looping(owner: Any, targets: list[ast.expr], sources: list[ast.expr]) -> Any:
    """The comprehension with these columns in its last clause."""
    target: ast.expr = ast.Tuple(targets)
    source: ast.expr = ast.Call(name("zip"), sources, [])
    match targets:
        case [ast.Starred(whole)]:
            target = whole
        case [only]:
            target, source = only, sources[0]
    *outer, last = owner.generators
    return changed(owner, generators=[*outer, changed(last, target=target, iter=source)])


@local(ast.ListComp, ast.GeneratorExp)
def popped(owner: Any, place: Place) -> Iterator[ast.AST]:
    targets, sources = _columns(owner.generators[-1])
    for at in (0, -1) if targets[1:] and sources[1:] else ():
        if isinstance(item := targets[at], ast.Name) and mentions(owner.elt)[item.id] == 1:
            rest = [without(each, at % len(each)) for each in (targets, sources)]
            for given, call in _WAYS:
                for found in matches(given, sources[at], {}):
                    taken = substituted(owner.elt, {item.id: substituted(call, found)})
                    yield _looping(changed(owner, elt=taken), *rest)


@local(ast.ListComp, ast.GeneratorExp)
def zipped(owner: Any, place: Place) -> Iterator[ast.AST]:
    item = name(place.fresh[0])
    for node in nodes(owner.elt):
        for given, call in _WAYS if isinstance(node, ast.Call) else ():
            for found in matches(call, node, {}):
                targets, sources = _columns(owner.generators[-1])
                named = swapped(owner, node, item)
                yield _looping(named, [*targets, item], [*sources, substituted(given, found)])


rewrite = Rewrite("trade zip and pop", Trust.GUESS, together(popped, zipped), Phase.FINISH)
