"""How a function is declared, and how it gets its arguments."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress

from golfkit.shorten.rewrites.kit import Phase, Place, Rewrite, Trust, local, together
from golfkit.syntax.folding import is_constant
from golfkit.syntax.moving import with_default
from golfkit.syntax.names import bindings, mentions
from golfkit.syntax.printer import text
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import changed, name, substituted, without


@local(ast.FunctionDef)
def _lambdas(function: ast.FunctionDef, place: Place) -> Iterator[ast.stmt]:
    match function.body:
        case [ast.Return(ast.expr() as value)]:
            pass
        case [ast.Expr(ast.Call(ast.Name("print")) as value)] if place.setting.is_builtin("print"):
            pass
        case _:
            return
    if not (function.decorator_list or function.returns):
        yield ast.Assign([name(function.name)], ast.Lambda(function.args, value))


to_lambda = Rewrite(
    name="def to lambda",
    sentence="A function that only returns a value needs neither `def` nor `return`.",
    before="def f(a):return a+1\nprint(f(1))",
    after="f=lambda a:a+1;print(f(1))",
    propose=_lambdas,
    trust=Trust.KEEPS_MEANING,
    by_name=True,
)


def _is_made_anew(value: ast.expr) -> bool:
    """A default is made once, so a list there would keep what one call put in it for the next."""
    is_range = isinstance(value, ast.Call) and text(value.func) == "range"
    return not (is_constant(value) or is_range or isinstance(value, ast.Name | ast.Lambda))


@local(ast.FunctionDef)
def _added(function: ast.FunctionDef, place: Place) -> Iterator[ast.stmt]:
    parameters = function.args
    for at, statement in enumerate(function.body[:-1]):
        match statement:
            case ast.Assign([ast.Name(variable)], value) if not _is_made_anew(value):
                earlier = bindings([parameters, *function.body[:at]]).keys()
                if earlier.isdisjoint([variable, *mentions(value)]):
                    rest = changed(function, body=without(function.body, at))
                    yield with_default(rest, variable, value)


@local(ast.FunctionDef, ast.Lambda)
def _dropped(function: ast.FunctionDef | ast.Lambda, place: Place) -> Iterator[ast.AST]:
    """A later step can leave such an argument unread, or a constant that is read once."""
    parameters = function.args
    required = len(parameters.args) - len(parameters.defaults)
    for at, value in enumerate(parameters.defaults if required >= 0 else (), required):
        variable = parameters.args[at].arg
        is_steady = is_constant(value) and bindings(function)[variable] == 1
        if mentions(function)[variable] <= is_steady:
            defaults = without(parameters.defaults, at - required)
            shorter = changed(parameters, args=without(parameters.args, at), defaults=defaults)
            yield substituted(changed(function, args=shorter), {variable: value})


@local(ast.Lambda)
def _packed(function: ast.Lambda, place: Place) -> Iterator[ast.expr]:
    """`lambda a, b: zip(a, b)` as `lambda *a: zip(*a)`."""
    names = [each.arg for each in function.args.args]
    for at, first in enumerate(names[:-1]):
        with suppress(SyntaxError):
            yield expression(re.sub(rf"\b{','.join(names[at:])}\b", f"*{first}", text(function)))


@local(ast.Lambda)
def _passed_on(function: ast.Lambda, place: Place) -> Iterator[ast.expr]:
    """`lambda a, b: f(a, b)` as `f`, and `lambda a, b: a.count(b)` as `str.count`."""
    names = [each.arg for each in function.args.args]
    match function.body:
        case ast.Call(called, given, []) if [*map(text, given)] == names:
            yield from [called] * mentions(called).keys().isdisjoint(names)
        case ast.Call(ast.Attribute(owner, method), given, []):
            if [*map(text, [owner, *given])] == names:
                kinds = (kind for kind in (str, list, int, dict) if hasattr(kind, method))
                yield from (ast.Attribute(name(kind.__name__), method) for kind in kinds)


parameters = Rewrite(
    name="change the parameters",
    sentence="A function's first assignments can be default arguments, and `*a` takes several. A"
    " lambda that only passes its arguments on is not needed.",
    before="def f(a):\n b=0\n while a:a-=1;b+=2\n return b\nprint(f(2))",
    after="def f(a,b=0):\n while a:a-=1;b+=2\n return b\nprint(f(2))",
    propose=together(_added, _dropped, _packed, _passed_on),
    trust=Trust.IDIOM,
    phase=Phase.FINISH,
)
