"""`from m import*` where it hides no name in use, and imports joined on one line."""

import ast
import re
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.modules import exports
from golfkit.syntax.names import bindings, bound_by, mentions
from golfkit.syntax.tree import Site, changed, mapped, name, substituted, swapped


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
    is_new = program.setting.starred.isdisjoint(wanted)
    return is_new and wanted <= exports(module) and in_use.isdisjoint(exports(module))


def _whole_module(program: Program, site: Site) -> Iterator[ast.Module]:
    module, (bound,) = site.value.name, bound_by(site.value)
    reads = [each.value for each in program.find(ast.Attribute)]
    reads = [node for node in reads if getattr(node.value, "id", "") == bound]
    if not exports(module) or not program.bound_once(bound):
        return
    rest = _without_alias(program, site)
    only_read = len(reads) == program.mentions[bound] and all(
        isinstance(node.ctx, ast.Load) for node in reads
    )
    if only_read and _can_star(program, module, {node.attr for node in reads}, {bound}):
        bare = mapped(rest, {node: name(node.attr) for node in reads}.get)
        yield _prefixed(bare, _star(module))
    first = next(each for each in program.find(ast.Import))
    if site.parent and first is not site.parent and first.value is program.tree.body[0]:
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


def _is_movable(statement: Site, program: Program) -> bool:
    """Whether its names are set before any read. A module's streams may be set anew later."""
    assert statement.parent and statement.index is not None
    block, names = statement.parent.value, bindings(statement.value)
    is_first = all(mentions(block[statement.index :])[n] == program.mentions[n] for n in names)
    is_tried = any(isinstance(each.value, ast.Try | ast.ClassDef) for each in statement.ancestors())
    return is_first and not is_tried and not re.search(r"redirect_|std\w+=|argv=", program.text)


def _imports(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.alias):
        if (
            site.parent
            and type(site.parent.value) is ast.Import
            and _is_movable(site.parent, program)
        ):
            yield from (edit(program.root, tree) for tree in _whole_module(program, site))
    for site in program.find(ast.ImportFrom):
        if _is_movable(site, program):
            yield from (edit(program.root, tree) for tree in _some_names(program, site))


imports = Rewrite(
    name="import more briefly",
    sentence="`import*` spares the dots, and several imports share a line.",
    before="import math;print(math.gcd(4,6))",
    after="from math import*;print(gcd(4,6))",
    propose=_imports,
    trust=Trust.KEEPS_MEANING,
    phase=Phase.TRIM,
    by_name=True,
)
