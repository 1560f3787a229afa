"""Clauses that run over the same filtered range, such as the two sides of a square."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local
from golfkit.syntax.names import bindings, has_effect, mentions
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Block, changed, mapped, name, nodes, substituted


def _sharing(statement: ast.stmt, letter: ast.Name) -> Iterator[Block]:
    alike = defaultdict(list)
    for clause in nodes(statement):
        if isinstance(clause, ast.comprehension) and isinstance(clause.target, ast.Name):
            neutral = substituted(clause, {clause.target.id: letter})
            values = ast.ListComp(letter, [neutral]) if clause.ifs else clause.iter
            outside = mentions(values).keys() - bindings(values).keys()
            if outside.isdisjoint(bindings(statement)) and not has_effect(values):
                alike[text(values)].append((clause, values))
    for pairs in alike.values():
        if len(pairs) > 1:
            plain = {clause: changed(clause, iter=letter, ifs=[]) for clause, _ in pairs}
            yield [ast.Assign([letter], pairs[0][1]), mapped(statement, plain.get)]  # type: ignore[arg-type]


@local(list)
def propose(block: Block, place: Place) -> Iterator[Block]:
    for at, statement in enumerate(block):
        if isinstance(statement, ast.Assign | ast.Return | ast.Expr):
            for two in _sharing(statement, name(place.fresh[0])):
                yield [*block[:at], *two, *block[at + 1 :]]


rewrite = Rewrite("name a range that clauses share", Trust.IDIOM, propose, Phase.TRIM)
