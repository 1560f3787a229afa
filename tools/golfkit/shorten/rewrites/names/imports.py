"""`from m import*` where it hides no name in use, and imports joined on one line."""

import ast
import re
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.modules import exports
from golfkit.syntax.names import bindings, bound_by, mentions
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Site, changed, mapped, name, substituted


def _starred(program: Program, site: Site) -> Iterator[ast.Module]:
    """`import m` or `from m import a, b`, as `from m import*` at the top."""
    taken = {bound_by(alias)[0]: alias.name for alias in site.value.names}
    if isinstance(site.value, ast.Import):
        (bound, module), *others = taken.items()
        dots = [e.value for e in program.find(ast.Attribute) if text(e.value.value) == bound]
        reads = {node: name(node.attr) for node in dots if isinstance(node.ctx, ast.Load)}
        if others or len(reads) < program.mentions[bound]:
            return
        wanted, bare = {node.attr for node in dots}, mapped(site.without(), reads.get)
    else:
        module, wanted = "." * site.value.level + (site.value.module or ""), {*taken.values()}
        bare = substituted(site.without(), {bound: name(real) for bound, real in taken.items()})
    in_use = {*program.mentions, *program.bindings} - {*taken} | program.setting.starred & wanted
    is_free = wanted <= exports(module) and in_use.isdisjoint(exports(module))
    if wanted and is_free and all(map(program.bound_once, taken)):
        yield changed(bare, body=[ast.ImportFrom(module, [ast.alias("*")], 0), *bare.body])


def _is_movable(statement: Site, program: Program) -> bool:
    """Whether its names are set before any read. A module's streams may be set anew later."""
    later = mentions(statement.onwards())
    is_first = all(later[each] == program.mentions[each] for each in bindings(statement.value))
    is_tried = any(isinstance(each.value, ast.Try | ast.ClassDef) for each in statement.ancestors())
    return is_first and not is_tried and not re.search(r"redirect_|std\w+=|argv=", program.text)


def _imports(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.Import, ast.ImportFrom):
        if _is_movable(site, program):
            yield from (edit(program.root, tree) for tree in _starred(program, site))
        match site.onwards()[:2]:
            case ast.Import(some), ast.Import(more):
                yield edit(*site.spliced([ast.Import(some + more)], 2))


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
