"""Other ways for a function to call itself: on each item, on all of them spread, or by `*`."""

import ast
from collections.abc import Iterator
from itertools import product

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, edit, together
from golfkit.syntax.names import mentions
from golfkit.syntax.printer import text
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import Site, changed, mapped, name

_CALLS = ("F(V)", "F(*V)", "[*map(F, V)]", "[*map(F, *V)]")


def _recursive(program: Program) -> Iterator[tuple[str, Site, list[Site]]]:
    """Each function's name and site, with the calls that it makes to itself."""
    for site in program.find(ast.Lambda, ast.FunctionDef):
        holder = site.parent.value if site.parent else None
        names = [getattr(each, "id", "") for each in getattr(holder, "targets", [])]
        for own in names or [getattr(site.value, "name", "")]:
            calls = (each for each in program.find(ast.Call) if text(each.value.func) == own)
            if inside := [each for each in calls if site in each.ancestors()]:
                yield own, site, inside


def respelled(program: Program) -> Iterator[Edit]:
    """In place of the call, or of any expression around it."""
    for own, function, calls in _recursive(program):
        for call in calls:
            given = [each for each in mentions(call.value.args) if program.bindings[each]]
            for site in (call, *call.ancestors()):
                if site is function or not isinstance(site.value, ast.expr):
                    break
                for form, variable in product(_CALLS, given):
                    yield edit(site, expression(form, F=name(own), V=name(variable)))


def gathered(program: Program) -> Iterator[Edit]:
    """`*h` for `h=0`: it is false too until a call fills it."""
    for _, function, calls in _recursive(program):
        given = function.value.args
        if given.args and given.defaults and not given.vararg:
            *args, last = given.args
            head = changed(given, args=args, defaults=given.defaults[:-1], vararg=last)
            full = [each.value for each in calls if len(each.value.args) == len(given.args)]
            spread = {e: changed(e, args=[*e.args[:-1], ast.Starred(e.args[-1])]) for e in full}
            for changes in ({given: head}, {given: head, **spread}):
                yield edit(function, mapped(function.value, changes.get))


rewrite = Rewrite("recurse another way", Trust.GUESS, together(respelled, gathered), Phase.BLIND)
