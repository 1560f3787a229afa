"""A function that is one `while` loop, as a function that calls itself."""

import ast
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Edit, Program, Rewrite, Trust, edit
from golfkit.syntax.effects import is_seen_to_act
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Block, changed, name, substituted

Values = dict[str, ast.expr]


def _after(block: Block) -> Values | None:
    """What plain assignments leave in each variable, in terms of the values before them."""
    values: Values = {}
    for statement in block:
        match statement:
            case ast.AugAssign(ast.Name() as target, operator, operand):
                pairs = [(target, ast.BinOp(target, operator, operand))]
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(items)) if len(targets) == len(items):
                pairs = [*zip(targets, items, strict=True)]  # type: ignore[list-item]
            case ast.Assign(targets, value):
                pairs = [(target, value) for target in targets]  # type: ignore[misc]
            case _:
                return None
        if not all(type(target) is ast.Name and not is_seen_to_act(new) for target, new in pairs):
            return None
        values |= {target.id: substituted(new, values) for target, new in pairs}
    return values


def _versions(
    function: ast.FunctionDef, start: Values, test: ast.expr, turn: Values, result: ast.expr
) -> Iterator[ast.stmt]:
    given = function.args

    def version(extra: Values, step: ast.expr, end: ast.expr) -> ast.stmt:
        names = [*given.args, *map(ast.arg, extra)]
        parameters = changed(given, args=names, defaults=[*given.defaults, *extra.values()])
        values = [turn.get(each.arg, name(each.arg)) for each in names]
        step = substituted(step, {"#": ast.Call(name(function.name), values, [])})
        return changed(function, args=parameters, body=[ast.Return(ast.IfExp(test, step, end))])

    yield version(start, name("#"), result)
    # A total need not be passed down: it can be built on the way back, in the other order.
    if (total := text(result)) in start and isinstance(update := turn.get(total), ast.BinOp):
        others = {each: value for each, value in start.items() if each != total}
        step = substituted(ast.BinOp(update.right, update.op, update.left), {total: name("#")})
        yield version(others, step, start[total])


def _as_recursion(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.FunctionDef):
        match site.value.body:
            case [*first, ast.While(test, body, []), ast.Return(ast.expr() as result)]:
                start, turn = _after(first), _after(body)
                if start is not None and turn:
                    versions = _versions(site.value, start, test, turn, result)
                    yield from (edit(site, each) for each in versions)


recursion = Rewrite(
    name="loop to recursion",
    sentence="A function that is one `while` loop can call itself, where every input is known.",
    before="def f(a,b):\n while b:a,b=b,a%b\n return a\nprint(f(4,6))",
    after="def f(a,b):return f(b,a%b)if b else a\nprint(f(4,6))",
    propose=_as_recursion,
    trust=Trust.GUESS,
)
