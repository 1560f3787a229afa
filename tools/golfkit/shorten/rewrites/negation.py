"""A loop over numbers that runs over their negatives, which may spare some signs."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local
from golfkit.syntax.folding import is_constant, value_of
from golfkit.syntax.tree import changed, literal, substituted, swapped


@local(ast.For, ast.ListComp, ast.GeneratorExp)
def propose(owner: ast.For | ast.ListComp | ast.GeneratorExp, place: Place) -> Iterator[ast.AST]:
    for loop in getattr(owner, "generators", [owner]):
        items = getattr(loop.iter, "elts", [])
        numbers = [value_of(item) for item in items if is_constant(item)]
        is_listed = len(numbers) == len(items) and {*map(type, numbers)} == {int}
        if is_listed and isinstance(loop.target, ast.Name) and min(numbers) < 0:
            minus = ast.UnaryOp(ast.USub(), loop.target)
            negatives = changed(loop.iter, elts=[literal(-number) for number in numbers])
            new = substituted(swapped(owner, loop.iter, negatives), {loop.target.id: minus})
            for each in getattr(new, "generators", [new]):
                if each.target is minus:
                    yield swapped(new, each, changed(each, target=loop.target))


rewrite = Rewrite("loop over the negatives", Trust.IDIOM, propose, Phase.FINISH)
