"""`from m import*` where it hides no name in use, and imports joined on one line."""

import ast
import importlib
import sys
from collections.abc import Iterator
from functools import cache

from golfkit.errors import without_warnings
from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.names import bound_by
from golfkit.syntax.tree import Site, changed, mapped, name, substituted, swapped

_ACTING_ON_IMPORT = frozenset({"antigravity", "this", "idlelib", "turtledemo"})


@cache
def _exports(module: str) -> frozenset[str]:
    """What `import*` takes from a module of the standard library."""
    if module not in sys.stdlib_module_names or module in _ACTING_ON_IMPORT or module[0] == "_":
        return frozenset()
    try:
        with without_warnings():
            contents = vars(importlib.import_module(module))
    except ImportError:
        return frozenset()
    return frozenset(contents.get("__all__", [each for each in contents if each[0] != "_"]))


def _without_alias(program: Program, site: Site) -> ast.Module:
    assert site.parent and site.parent.parent
    statement, block = site.parent.value, site.parent.parent
    rest = [alias for alias in statement.names if alias is not site.value]
    if rest:
        return site.parent.rebuilt(changed(statement, names=rest))
    return block.rebuilt([each for each in block.value if each is not statement])


def _prefixed(tree: ast.Module, statement: ast.stmt) -> ast.Module:
    return changed(tree, body=[statement, *tree.body])


def _star(module: str) -> ast.ImportFrom:
    return ast.ImportFrom(module, [ast.alias("*")], 0)


def _can_star(program: Program, module: str, wanted: set[str], own: set[str]) -> bool:
    in_use = {*program.mentions, *program.bindings} - own
    starred = (
        s.value.module or "" for s in program.find(ast.ImportFrom) if s.value.names[0].name == "*"
    )
    others = [_exports(other) for other in starred if other != module]
    is_safe = all(names and names.isdisjoint(wanted) for names in others)
    return is_safe and wanted <= _exports(module) and in_use.isdisjoint(_exports(module))


def _whole_module(program: Program, site: Site) -> Iterator[ast.Module]:
    module, (bound,) = site.value.name, bound_by(site.value)
    uses = [each.value for each in program.find(ast.Attribute)]
    uses = [node for node in uses if getattr(node.value, "id", "") == bound]
    if "." in module or not program.bound_once(bound):
        return
    rest = _without_alias(program, site)
    only_read = len(uses) == program.mentions[bound] and all(
        isinstance(node.ctx, ast.Load) for node in uses
    )
    if only_read and _can_star(program, module, {node.attr for node in uses}, {bound}):
        bare = mapped(rest, lambda n: name(n.attr) if n in uses else None)  # type: ignore[attr-defined]
        yield _prefixed(bare, _star(module))
    for other in {module, program.fresh[0]} - {bound} - program.bindings.keys():
        alias = ast.alias(module, None if other == module else other)
        yield substituted(site.rebuilt(alias), {bound: name(other)})
    first = next(each for each in program.find(ast.Import))
    if site.parent and first is not site.parent and first.value in program.tree.body[:2]:
        joined = changed(first.value, names=[*first.value.names, site.value])
        yield swapped(rest, first.value, joined)


def _some_names(program: Program, site: Site) -> Iterator[ast.Module]:
    assert site.parent
    module = site.value.module
    taken = {bound_by(alias)[0]: alias.name for alias in site.value.names}
    if site.value.level or module == "__future__" or not all(map(program.bound_once, taken)):
        return
    rest = site.parent.rebuilt([each for each in site.parent.value if each is not site.value])
    if _can_star(program, module, {*taken.values()}, {*taken}):
        bare = substituted(rest, {bound: name(real) for bound, real in taken.items()})
        yield _prefixed(bare, _star(module))
    if {*taken.values()} <= _exports(module) and module not in program.bindings:
        dotted = {bound: ast.Attribute(name(module), real) for bound, real in taken.items()}
        yield _prefixed(substituted(rest, dotted), ast.Import([ast.alias(module)]))


def propose(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.alias):
        if site.parent and isinstance(site.parent.value, ast.Import):
            yield from (edit(program.root, tree) for tree in _whole_module(program, site))
    for site in program.find(ast.ImportFrom):
        yield from (edit(program.root, tree) for tree in _some_names(program, site))


rewrite = Rewrite("import more briefly", Trust.KEEPS_MEANING, propose, Phase.TRIM, by_name=True)
