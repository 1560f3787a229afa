"""A function's body in place of its calls."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.rewrites.kit import Edit, Program, Rewrite, Trust, edit, together
from golfkit.syntax.effects import effects, is_seen_to_act
from golfkit.syntax.moving import is_private
from golfkit.syntax.names import bindings, is_in_class, leaves, mentions, uses
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Block, Site, changed, holds, mapped, name, substituted, swapped


def _unguarded(program: Program) -> Iterator[Block]:
    body = program.tree.body
    for at, statement in enumerate(() if program.bindings["__name__"] else body):
        if isinstance(statement, ast.If) and text(statement.test) == '__name__=="__main__"':
            taken = statement.orelse if program.function else statement.body
            yield [*body[:at], *taken, *body[at + 1 :]]


def _unwrapped(program: Program) -> Iterator[Block]:
    match program.tree.body:
        case [*before, ast.Expr(ast.Call(ast.Name(called), [], []))]:
            if not program.bound_once(called) or program.mentions[called] > 1:
                return
            for main in (each for each in before if isinstance(each, ast.FunctionDef)):
                if main.name == called and _can_be_global(main, program):
                    yield [each for each in before if each is not main] + main.body


def _can_be_global(main: Any, program: Program) -> bool:
    setting = program.setting
    if setting.sees_names or setting.has_finalisers or holds(main, ast.Global, ast.Nonlocal):
        return False
    is_plain = not (main.decorator_list or holds(main.args, ast.arg) or leaves(main.body))
    # A local that is not set yet fails, where a global would find the built-in or the import.
    hides = not effects(main.body).writes.isdisjoint(setting.shadowed | setting.starred)
    return is_plain and not hides and is_private(main, program.tree)


def _without_main(program: Program) -> Iterator[Edit]:
    for body in (*_unguarded(program), *_unwrapped(program)):
        yield edit(program.root, changed(program.tree, body=body))


unwrap = Rewrite(
    name="unwrap main",
    sentence="A program needs no `__main__` guard, and no `main` that is only called at the end.",
    before='if __name__=="__main__":print(1)',
    after="print(1)",
    propose=_without_main,
    trust=Trust.KEEPS_MEANING,
)


def _bound(parameters: ast.arguments, call: ast.Call) -> dict[str, ast.expr] | None:
    """What each parameter stands for in the call, unless the call is not a plain one."""
    names = [each.arg for each in parameters.args]
    fancy = parameters.vararg or parameters.kwarg or parameters.kwonlyargs or call.keywords
    if fancy or any(isinstance(each, ast.Starred) for each in call.args):
        return None
    values = dict(zip(names[::-1], parameters.defaults[::-1], strict=False))
    values |= zip(names, call.args, strict=False)
    return values if len(values) == len(names) >= len(call.args) else None


def _applied(node: ast.AST) -> ast.expr | None:
    """The value of a lambda that is called on the spot."""
    match node:
        case ast.Call(ast.Lambda(given, body)) if (values := _bound(given, node)) is not None:
            repeated = [value for each, value in values.items() if mentions(body)[each] != 1]
            captured = bindings(body).keys() & {*values, *mentions([*values.values()])}
            if not captured and not is_seen_to_act(repeated):
                return substituted(body, values)
    return None


def _is_removable(site: Site, function: str, program: Program) -> bool:
    return program.bound_once(function) and not is_in_class(site)


def _lambdas(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.Assign):
        match site.value:
            case ast.Assign([ast.Name(function)], ast.Lambda() as value):
                if _is_removable(site, function, program) and not uses(value, function):
                    tree = mapped(substituted(site.without(), {function: value}), _applied)
                    yield edit(program.root, tree)


def _spliced(function: ast.FunctionDef, call: ast.Call, statement: ast.stmt) -> Block | None:
    """The statement that makes the call, with the function's work done just before it."""
    values = _bound(function.args, call)
    *work, last = function.body
    if isinstance(statement, ast.Expr) and statement.value is call and not leaves(last):
        work.append(last)
    elif isinstance(statement, ast.Return) and statement.value is call:
        return None if values is None else _given(values, function.body)
    elif isinstance(last, ast.Return) and last.value:
        work.append(swapped(statement, call, last.value))
    else:
        return None
    return None if values is None or leaves(function.body[:-1]) else _given(values, work)


def _given(values: dict[str, ast.expr], work: Block) -> Block:
    assigned = bindings(work)
    same = {k: v for k, v in values.items() if isinstance(v, ast.Name) and not assigned[k]}
    setup: Block = [ast.Assign([name(k)], v) for k, v in values.items() if k not in same]
    return setup + [substituted(statement, same) for statement in work]


def _calling_statement(call: Site) -> Site | None:
    """The statement that is sure to make this call exactly once."""
    for outer in call.ancestors():
        if isinstance(outer.value, ast.stmt):
            return None if isinstance(outer.value, ast.While) else outer
        is_first_iterable = isinstance(outer.value, ast.comprehension) and not outer.index
        if isinstance(outer.value, ast.Lambda | ast.IfExp | ast.BoolOp):
            break
        if hasattr(outer.value, "generators") and call.field != "iter" and not is_first_iterable:
            break
    return None


def _defs(program: Program) -> Iterator[Edit]:
    calls = {getattr(site.value.func, "id", ""): site for site in program.find(ast.Call)}
    for site in program.find(ast.FunctionDef):
        function = site.value
        if function.name not in calls or program.mentions[function.name] != 1:
            continue
        call = calls[function.name]
        statement = _calling_statement(call)
        plain = not (function.decorator_list or uses(function, function.name))
        plain &= is_private(function, program.tree)
        plain &= _is_removable(site, function.name, program)
        work = plain and statement and _spliced(function, call.value, statement.value)
        if work and statement:
            new = Program(edit(*statement.spliced(work)).text())
            homes = (e for e in new.find(ast.FunctionDef) if e.value.name == function.name)
            yield edit(program.root, next(homes).without())


inline = Rewrite(
    name="inline a function",
    sentence="A small function, or one that is called once, can stand where it is called.",
    before="f=lambda a:a*2;print(f(3),f(4))",
    after="print(3*2,4*2)",
    propose=together(_lambdas, _defs),
    trust=Trust.IDIOM,
    by_name=True,
)
