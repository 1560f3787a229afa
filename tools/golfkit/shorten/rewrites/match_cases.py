"""`match` on plain values to `if` and `elif`."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Place, Rewrite, Trust, local
from golfkit.syntax.names import has_effect
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import Block, name, substituted


def _test(subject: ast.expr, pattern: ast.pattern) -> ast.expr | None:
    match pattern:
        case ast.MatchValue(value):
            return expression("A == B", A=subject, B=value)
        case ast.MatchOr(options) if all(isinstance(each, ast.MatchValue) for each in options):
            values = [each.value for each in options if isinstance(each, ast.MatchValue)]
            return expression("A in B", A=subject, B=ast.Tuple(values))
        case ast.MatchAs(inner):
            return _test(subject, inner) if inner else ast.Constant(1)
    return None


def _chain(subject: ast.expr, cases: list[ast.match_case]) -> Block | None:
    chain: Block = []
    for case in reversed(cases):
        if not (test := _test(subject, case.pattern)):
            return None
        is_default = isinstance(test, ast.Constant) and not case.guard
        branch = ast.If(
            ast.BoolOp(ast.And(), [test, case.guard]) if case.guard else test, case.body, []
        )
        if captured := getattr(case.pattern, "name", None):
            branch = substituted(branch, {captured: subject})
        chain = branch.body if is_default else [ast.If(branch.test, branch.body, chain)]
    return chain


@local(list)
def propose(block: Block, place: Place) -> Iterator[Block]:
    for at, statement in enumerate(block):
        if isinstance(statement, ast.Match):
            before, after, letter = block[:at], block[at + 1 :], name(place.fresh[0])
            if named := _chain(letter, statement.cases):
                yield [*before, ast.Assign([letter], statement.subject), *named, *after]
            if named and not has_effect(statement.subject):
                yield [*before, *(_chain(statement.subject, statement.cases) or []), *after]


rewrite = Rewrite("match to if", Trust.IDIOM, propose)
