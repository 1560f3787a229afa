"""A function that is one `while` loop, as a function that calls itself."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Program, Rewrite, Trust, edit
from golfkit.syntax.names import has_effect, mentions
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
        if not all(type(target) is ast.Name and not has_effect(new) for target, new in pairs):
            return None
        values |= {target.id: substituted(new, values) for target, new in pairs}
    return values


def _ends_soon(test: ast.expr, turn: Values) -> bool:
    """Python stops at 1,000 calls deep, so the loop must work through a number's digits."""
    for variable in mentions(test):
        match turn.get(variable):
            case ast.BinOp(ast.Name(old), ast.FloorDiv() | ast.RShift()) if old == variable:
                return True
            case ast.BinOp(ast.Name(), ast.Mod(), ast.Name(old)) if old == variable:
                return True
    return False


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


def propose(program: Program) -> Iterator[Edit]:
    is_whole = program.insight and program.insight.is_whole
    for site in program.find(ast.FunctionDef):
        match site.value.body:
            case [*first, ast.While(test, body, []), ast.Return(ast.expr() as result)]:
                start, turn = _after(first), _after(body)
                if start is not None and turn and (is_whole or _ends_soon(test, turn)):
                    versions = _versions(site.value, start, test, turn, result)
                    yield from (edit(site, each) for each in versions)


rewrite = Rewrite("loop to recursion", Trust.GUESS, propose)
