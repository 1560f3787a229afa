"""The code with which a reference refuses invalid input. An entry never meets any."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Program, Rewrite, Trust, edit
from golfkit.syntax.refusing import refuses
from golfkit.syntax.tree import Block


def _trusting(statement: ast.stmt) -> Block | None:
    """What is left of the statement if it never refuses."""
    match statement:
        case ast.Assert():
            return []
        case ast.For(body=[only], orelse=[]) | ast.If(body=[only], orelse=[]) if (
            _trusting(only) == []
        ):
            return []
        case ast.If(_, body, orelse) if refuses(body):
            return orelse
        case ast.If(_, body, orelse) if refuses(orelse):
            return body
        case ast.Try(body, handlers, orelse, final) if all(refuses(h.body) for h in handlers):
            return body + orelse + final
    return [] if refuses([statement]) else None


def propose(program: Program) -> Iterator[Edit]:
    handlers = [site.value for site in program.find(ast.ExceptHandler)]
    # A program that recovers from errors may raise one on valid input.
    recovers = not all(refuses(handler.body) for handler in handlers)
    for site in program.find(list):
        for at, statement in enumerate(site.value):
            rest = _trusting(statement)
            if rest is not None and not (recovers and "raise" in ast.unparse(statement)):
                yield edit(site, [*site.value[:at], *rest, *site.value[at + 1 :]])


rewrite = Rewrite("drop a check for invalid input", Trust.IDIOM, propose)
