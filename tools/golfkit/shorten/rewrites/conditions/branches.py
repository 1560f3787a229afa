"""What two branches share, written once."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.rewrites.kit import Place, Rewrite, Trust, local
from golfkit.syntax.effects import altered
from golfkit.syntax.names import mentions
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Block, changed, parts, with_part


def _merged(test: ast.expr, yes: Any, no: Any) -> Iterator[Any]:
    """The two as one, with the choice made at or above the only place where they differ."""
    ours: list[Any] = list(parts(yes))
    theirs: list[Any] = list(parts(no))
    if type(yes) is not type(no) or [p[:2] for p in ours] != [p[:2] for p in theirs]:
        return
    differing = [(a, b[2]) for a, b in zip(ours, theirs, strict=True) if text(a[2]) != text(b[2])]
    if len(differing) == 1:
        (field, index, left), right = differing[0]
        if text(with_part(yes, field, index, right)) == text(no):
            if isinstance(left, ast.expr) and not isinstance(left, ast.Slice | ast.Starred):
                yield with_part(yes, field, index, ast.IfExp(test, left, right))
            yield from (with_part(yes, field, index, each) for each in _merged(test, left, right))


def _with_neutral(node: ast.IfExp) -> Iterator[ast.expr]:
    """`a + b if c else a` as `a + (b if c else 0)`, and the like."""
    for whole, other, step in ((node.body, node.orelse, 1), (node.orelse, node.body, -1)):
        if isinstance(whole, ast.BinOp):
            additive = isinstance(whole.op, ast.Add | ast.Sub)
            for shared, field in ((whole.left, "right"), (whole.right, "left")):
                for neutral in ((0, "") if additive else (1,)) * (text(shared) == text(other)):
                    choices = [getattr(whole, field), ast.Constant(neutral)][::step]
                    yield changed(whole, **{field: ast.IfExp(node.test, *choices)})


def _hoisted(node: ast.If) -> Iterator[Block]:
    yes, no = node.body, node.orelse
    if text(yes[-1]) == text(no[-1]):
        yield [ast.If(node.test, yes[:-1], no[:-1]), yes[-1]]
    if text(yes[0]) == text(no[0]) and altered(yes[0]).isdisjoint(mentions(node.test)):
        yield [yes[0], ast.If(node.test, yes[1:], no[1:])]
    if len(yes) == len(no) == 1:
        yield from ([each] for each in _merged(node.test, yes[0], no[0]))


@local(ast.IfExp, list)
def _shared(part: ast.IfExp | Block, place: Place) -> Iterator[ast.expr | Block]:
    if isinstance(part, ast.IfExp):
        yield from _merged(part.test, part.body, part.orelse)
        yield from _with_neutral(part)
        return
    for at, statement in enumerate(part):
        if isinstance(statement, ast.If) and statement.orelse:
            yield from ([*part[:at], *new, *part[at + 1 :]] for new in _hoisted(statement))


share = Rewrite(
    name="share what two branches repeat",
    sentence="Only the part in which two branches differ has to be chosen.",
    before='c=1;print(len("a")+1if c else len("bc")+1)',
    after='c=1;print(len("a"if c else"bc")+1)',
    propose=_shared,
    trust=Trust.IDIOM,
)
