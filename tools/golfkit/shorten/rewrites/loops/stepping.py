"""A variable that `:=` steps on at each turn, in place of an update or of `enumerate`."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.rewrites.kit import Phase, Place, Rewrite, Trust, local, together
from golfkit.syntax.effects import altered
from golfkit.syntax.folding import is_constant, value_of
from golfkit.syntax.moving import as_expression, assigned_within, with_default
from golfkit.syntax.names import bindings, uses
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import Block, changed, literal, nodes, substituted, swapped

_NEAR = (0, 1, -1, 2, -2)


def _earlier(start: ast.expr, step: ast.NamedExpr) -> ast.expr | None:
    """A value from which one step leads to the start."""
    if not is_constant(start) or not isinstance(wanted := value_of(start), int):
        return None
    for number in (*_NEAR, *(wanted + each for each in _NEAR)):
        after = substituted(step.value, {step.target.id: literal(number)})
        if is_constant(after) and value_of(after) == wanted:
            return literal(number)
    return None


def _started_earlier(before: Block, step: ast.NamedExpr) -> Block | None:
    for at, statement in reversed([*enumerate(before)]):
        match statement:
            case ast.Assign([ast.Name(step.target.id)], start) if value := _earlier(start, step):
                return [*before[:at], changed(statement, value=value), *before[at + 1 :]]
        if uses(statement, step.target.id):
            break
    return None


@local(list)
def _moved_ahead(block: Block, place: Place) -> Iterator[Block]:
    """A turn's last update is made where the next turn first needs it, from an earlier start."""
    for at, loop in enumerate(block):
        if isinstance(loop, ast.For | ast.While) and loop.body[1:]:
            *body, last = loop.body
            step = as_expression(last)
            if not step or step.target.id in altered(body):
                continue
            if before := _started_earlier(block[:at], step):
                for new in assigned_within(step, changed(loop, body=body)):
                    yield [*before, new, *block[at + 1 :]]


def _counted(clause: ast.comprehension) -> tuple[ast.Name, ast.expr, ast.comprehension] | None:
    """The counter, its first number, and the clause without it."""
    match clause.target, clause.iter:
        case ast.Tuple([ast.Name() as counter, item]), ast.Call(
            ast.Name("enumerate"), [items, *first]
        ):
            return counter, (first or [literal(0)])[0], changed(clause, target=item, iter=items)
    return None


@local(ast.Lambda, ast.FunctionDef)
def _counted_by_default(function: Any, place: Place) -> Iterator[ast.AST]:
    """The counter starts as a default argument."""
    for owner in nodes(function.body):
        if isinstance(owner, ast.ListComp | ast.GeneratorExp) and (
            found := _counted(owner.generators[0])
        ):
            counter, first, clause = found
            step = ast.NamedExpr(counter, expression("V + 1", V=counter))
            if bindings(function)[counter.id] == 1 and (start := _earlier(first, step)):
                plain = swapped(owner, owner.generators[0], clause)
                head = with_default(function, counter.id, start)
                yield from (swapped(head, owner, new) for new in assigned_within(step, plain))


step = Rewrite(
    name="step a variable with :=",
    sentence="A counter can be stepped on just where it is first read.",
    before='t=1\nfor c in"ab":print(c*t);t+=1',
    after='t=0\nfor c in"ab":print(c*(t:=t+1))',
    propose=together(_moved_ahead, _counted_by_default),
    trust=Trust.GUESS,
    phase=Phase.TRIM,
)
