"""A function's first assignments as default arguments, which need no line of their own."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local, together
from golfkit.syntax.folding import is_constant
from golfkit.syntax.moving import with_default
from golfkit.syntax.names import bindings, has_effect, mentions
from golfkit.syntax.tree import changed, substituted, without


@local(ast.FunctionDef)
def added(function: ast.FunctionDef, place: Place) -> Iterator[ast.stmt]:
    parameters = function.args
    for at, statement in enumerate(function.body[:-1]):
        match statement:
            case ast.Assign([ast.Name(name)], value) if not has_effect(value):
                earlier = bindings([parameters, *function.body[:at]]).keys()
                if earlier.isdisjoint([name, *mentions(value)]):
                    rest = changed(function, body=without(function.body, at))
                    yield with_default(rest, name, value)


@local(ast.FunctionDef, ast.Lambda)
def dropped(function: ast.FunctionDef | ast.Lambda, place: Place) -> Iterator[ast.AST]:
    """A later step can leave such an argument unread, or a constant that is read once."""
    parameters = function.args
    required = len(parameters.args) - len(parameters.defaults)
    for at, value in enumerate(parameters.defaults if required >= 0 else (), required):
        name = parameters.args[at].arg
        is_steady = is_constant(value) and bindings(function)[name] == 1
        if mentions(function)[name] <= is_steady:
            defaults = without(parameters.defaults, at - required)
            shorter = changed(parameters, args=without(parameters.args, at), defaults=defaults)
            yield substituted(changed(function, args=shorter), {name: value})


rewrite = Rewrite(
    "add or drop a default argument", Trust.IDIOM, together(added, dropped), Phase.FINISH
)
