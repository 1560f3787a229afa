"""The value of an expression that reads no variable, such as a list of the primes below 50."""

import ast
from collections.abc import Iterator
from contextlib import suppress

from golfkit.shorten.rewrites.kit import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.effects import PURE_FUNCTIONS, is_seen_to_act
from golfkit.syntax.folding import is_constant
from golfkit.syntax.names import target_names
from golfkit.syntax.printer import text
from golfkit.syntax.tree import COMPREHENSIONS, identifiers, literal, nodes

SHORTEST = 8  # bytes

# They give the same answer in every run. A set is left out, as its order depends on the hash seed.
_STEADY = PURE_FUNCTIONS - {"set"} | {"bytes", "dict", "filter", "map"}


def _is_closed(node: ast.expr, program: Program) -> bool:
    clauses = [each for each in nodes(node) if isinstance(each, ast.comprehension)]
    own = {name for clause in clauses for name in target_names(clause.target)}
    free = identifiers(node) - own
    is_steady = free <= _STEADY - program.setting.shadowed
    has_set = is_steady and any(isinstance(each, ast.Set | ast.SetComp) for each in nodes(node))
    return is_steady and not (has_set or is_seen_to_act(node) or is_constant(node))


def _worked_out(program: Program) -> Iterator[Edit]:
    if not program.insight:
        return
    for site in program.find(ast.Call, ast.BinOp, ast.Subscript, *COMPREHENSIONS):
        if len(text(node := site.value)) >= SHORTEST and _is_closed(node, program):
            spelling = f"[*{text(node)}]" if isinstance(node, ast.GeneratorExp) else text(node)
            if (value := program.insight.evaluate(spelling)) is not None:
                with suppress(ValueError):  # it has no literal
                    yield edit(site, literal(value))


closed = Rewrite(
    name="work out what never changes",
    sentence="An expression that reads no variable can be written as its value.",
    before="print([k*k for k in range(3)])",
    after="print([0,1,4])",
    propose=_worked_out,
    trust=Trust.IDIOM,
    phase=Phase.TRIM,
)
