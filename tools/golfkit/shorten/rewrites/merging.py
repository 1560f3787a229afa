"""One operation on joined values in place of one on each: `len(a+b)` for `len(a)+len(b)`."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local, together
from golfkit.syntax.chains import Chain, chained, operands, replaced
from golfkit.syntax.likeness import Likeness, alike_runs, likeness
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import Block, nodes

_OPERATORS = (ast.Add(), ast.Mult(), ast.BitOr(), ast.BitAnd())


def _merged(alike: Likeness) -> Iterator[ast.expr]:
    values = alike.values
    joined = [chained(operator, values) for operator in _OPERATORS]
    joined += [expression(f"{pick}(*ALL)", ALL=values) for pick in ("min", "max")]
    for node in nodes(alike.first):  # a string that the operation splits on may join them
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            joined.append(chained(ast.Add(), [v for each in values for v in (node, each)][1:]))
    return map(alike.around, joined)


@local(ast.BoolOp, ast.BinOp)
def in_chains(chain: Chain, place: Place) -> Iterator[ast.expr]:
    for run, alike in alike_runs(operands(chain)):
        yield from (replaced(chain, run, each) for each in _merged(alike))


@local(list)
def in_unpacking(block: Block, place: Place) -> Iterator[Block]:
    for at in range(len(block) - 1):
        match block[at : at + 2]:
            case ast.Assign([ast.Tuple(some)], one), ast.Assign([ast.Tuple(more)], other):
                for each in _merged(alike) if (alike := likeness([one, other])) else ():
                    yield [
                        *block[:at],
                        ast.Assign([ast.Tuple(some + more)], each),
                        *block[at + 2 :],
                    ]


propose = together(in_chains, in_unpacking)
rewrite = Rewrite("do it once for several values", Trust.GUESS, propose, Phase.TRIM)
