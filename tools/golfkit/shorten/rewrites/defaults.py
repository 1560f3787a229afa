"""A function's first assignments as default arguments, which need no line of their own."""

import ast
from collections.abc import Iterator

from golfkit.shorten.rewrite import Phase, Place, Rewrite, Trust, local
from golfkit.shorten.syntax.names import bindings, has_effect, mentions
from golfkit.shorten.syntax.tree import changed, without


@local(ast.FunctionDef)
def propose(function: ast.FunctionDef, place: Place) -> Iterator[ast.stmt]:
    parameters = function.args
    for at, statement in enumerate(function.body[:-1]):
        match statement:
            case ast.Assign([ast.Name(name)], value) if not has_effect(value):
                earlier = bindings([parameters, *function.body[:at]]).keys()
                if earlier.isdisjoint([name, *mentions(value)]):
                    added = changed(
                        parameters,
                        args=[*parameters.args, ast.arg(name)],
                        defaults=[*parameters.defaults, value],
                    )
                    yield changed(function, args=added, body=without(function.body, at))


rewrite = Rewrite("start a variable as a default argument", Trust.IDIOM, propose, Phase.FINISH)
