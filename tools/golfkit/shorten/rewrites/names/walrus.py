"""Assigning within an expression."""

import ast
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Edit, Phase, Program, Rewrite, Trust, edit, rule, table
from golfkit.shorten.rewrites.kit.rewrite import Place, local, together
from golfkit.syntax.moving import MOST_PLACES, assigned_within
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Block, Site, changed, mapped, name


@local(list)
def _moved_in(block: Block, place: Place) -> Iterator[Block]:
    for at, following in enumerate(block[1:]):
        for new in assigned_within(block[at], following):
            yield [*block[:at], new, *block[at + 2 :]]


def _shared_block(copies: list[Site]) -> tuple[Site, int]:
    """The innermost block that holds every copy, and its first statement that holds one."""
    paths = [[*copy.ancestors()][::-1] for copy in copies]
    levels = [set(level) for level in zip(*paths, strict=False)]
    shared = (at for at, level in enumerate(levels) if len(level) == 1)
    depth = max(at for at in shared if type(paths[0][at].value) is list)
    return paths[0][depth], min(each.index or 0 for each in levels[depth + 1])


def _repeated(program: Program) -> Iterator[Edit]:
    kinds = (ast.Call, ast.BinOp, ast.Subscript, ast.Attribute, ast.Compare, ast.ListComp)
    letter = name(program.fresh[0])
    for copies in program.repeated(*kinds, ast.Constant, ast.Tuple, ast.List):
        if (len(text(copies[0].value)) - 1) * (len(copies) - 1) > 2:
            values = [copy.value for copy in copies]
            site, at = _shared_block(copies)
            holder = changed(program.tree, body=site.value)
            named = dict.fromkeys(values, letter)
            body = mapped(holder, named.get).body
            yield edit(site, [*body[:at], ast.Assign([letter], values[0]), *body[at:]])
            for first in values[:MOST_PLACES]:
                assigned = {**named, first: ast.NamedExpr(letter, first)}
                yield edit(site, mapped(holder, assigned.get).body)


# A function that is left with only a `return` can become a lambda.
_into_return = table(
    rule("A; return B", "return A or B", "return [A, B][1]", eg="xs.sort();return xs[0]")
)

walrus = Rewrite(
    name="assign on the way",
    sentence="`:=` gives a name in the middle of an expression, such as to a repeated value.",
    before='print(len("xy"),len("xy"))',
    after='print(a:=len("xy"),a)',
    propose=together(_moved_in, _repeated, _into_return),
    trust=Trust.GUESS,
    phase=Phase.FINISH,
)
