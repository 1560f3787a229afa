"""A variable's value in place of its name, up to its next assignment."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Program, Rewrite, Trust, edit
from golfkit.syntax.names import altered, bindings, has_effect, mentions, target_names, uses
from golfkit.syntax.printer import COMPOUND
from golfkit.syntax.tree import Block, Site, changed, substituted, without


def _spelled_out(statement: ast.stmt) -> ast.stmt:
    if isinstance(statement, ast.AugAssign) and isinstance(statement.target, ast.Name):
        value = ast.BinOp(statement.target, statement.op, statement.value)
        return ast.Assign([statement.target], value)
    return statement


def _overwriting(statement: ast.stmt, name: str) -> str | None:
    """If the statement gives the name a new value outright, the field that it evaluates first."""
    match statement:
        case ast.Assign(targets) if any(name in target_names(each) for each in targets):
            return "value"
        case ast.For(target) if name in target_names(target):
            return "iter"
    return None


def _carried(name: str, value: ast.expr, following: Block) -> tuple[Block, bool] | None:
    """The statements with the value put in, and whether one of them overwrites the name."""
    depends = {name, *mentions(value)} - bindings(value).keys()
    done: Block = []
    stale, reads = False, 0
    for at, statement in enumerate(following):
        field = _overwriting(spelled := _spelled_out(statement), name)
        part = getattr(spelled, field) if field else statement
        disturbs = not depends.isdisjoint(altered(part))
        reads += mentions(part)[name]
        if uses(part, name):
            too_late = stale or (disturbs and isinstance(part, COMPOUND))
            if too_late or name in altered(part) or (reads > 1 and has_effect(value)):
                return None
        new = substituted(part, {name: value})
        if field:
            return [*done, changed(spelled, **{field: new}), *following[at + 1 :]], True
        done.append(new)
        stale |= disturbs
    return done, False


def _ends_life(site: Site, at: int, name: str, program: Program) -> bool:
    """Whether nothing can read the name after the rest of this block."""
    assert site.parent
    is_last = isinstance(site.parent.value, ast.FunctionDef | ast.Module)
    shared = any(name in each.value.names for each in program.find(ast.Global, ast.Nonlocal))
    if program.mentions[name] == mentions(site.value[at:])[name]:
        return not uses(site.value[at].value, name) or is_last
    return not shared and (is_last or isinstance(site.value[-1], ast.Return))


def propose(program: Program) -> Iterator[Edit]:
    for site in program.find(list):
        block = site.value
        for at, statement in enumerate(block[:-1]):
            match _spelled_out(statement):
                case ast.Assign([ast.Name(name)], value) if name != program.function:
                    if program.mentions[name] == 1 and not has_effect(value):
                        yield edit(site, without(block, at))
                    if not uses(block[at + 1 :], name):
                        continue
                    carried = _carried(name, value, block[at + 1 :])
                    if carried and (carried[1] or _ends_life(site, at, name, program)):
                        yield edit(site, block[:at] + carried[0])


rewrite = Rewrite("put a value in place of its name", Trust.IDIOM, propose, by_name=True)
