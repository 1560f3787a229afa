"""The value of an expression that reads no variable, such as a list of the primes below 50."""

import ast
import marshal
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.folding import is_constant
from golfkit.syntax.names import has_effect, target_names
from golfkit.syntax.printer import text
from golfkit.syntax.tree import COMPREHENSIONS, identifiers, literal, nodes

SHORTEST, LARGEST_VALUE = 8, 1000  # bytes, of the code and of its marshalled value

# They give the same answer in every run. A set is left out, as its order depends on the hash seed.
_STEADY = frozenset(
    {"abs", "all", "any", "bin", "bytes", "chr", "dict", "divmod", "enumerate", "filter", "float"}
    | {"hex", "int", "len", "list", "map", "max", "min", "ord", "pow", "range", "reversed"}
    | {"round", "sorted", "str", "sum", "tuple", "zip"}
)


def _is_closed(node: ast.expr, program: Program) -> bool:
    clauses = [each for each in nodes(node) if isinstance(each, ast.comprehension)]
    own = {name for clause in clauses for name in target_names(clause.target)}
    free = identifiers(node) - own
    is_steady = free <= _STEADY and not any(program.bindings[name] for name in free)
    has_set = is_steady and any(isinstance(each, ast.Set | ast.SetComp) for each in nodes(node))
    return is_steady and not (has_set or has_effect(node) or is_constant(node))


def _written(data: bytes | None) -> ast.expr | None:
    """The literal for a marshalled value. `inf` has none, for one."""
    if not data or len(data) > LARGEST_VALUE:
        return None
    try:
        value = literal(marshal.loads(data))
    except SyntaxError:
        return None
    return None if identifiers(value) else value


def propose(program: Program) -> Iterator[Edit]:
    if not program.insight:
        return
    for site in program.find(ast.Call, ast.BinOp, ast.Subscript, *COMPREHENSIONS):
        if len(text(node := site.value)) >= SHORTEST and _is_closed(node, program):
            spelling = f"[*{text(node)}]" if isinstance(node, ast.GeneratorExp) else text(node)
            if value := _written(program.insight.evaluate(spelling)):
                yield edit(site, value)


rewrite = Rewrite("work out what never changes", Trust.IDIOM, propose, Phase.TRIM)
