"""`i%m` for `i//n` beside `i%n`: where n and m share no factor, every pair still comes up."""

import ast
import math
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local
from golfkit.syntax.patterns import matches
from golfkit.syntax.templates import expression, put
from golfkit.syntax.tree import COMPREHENSIONS, literal, nodes

_RANGE, _QUOTIENT = expression("range(N)"), expression("V // N")


def _quotients(owner: ast.AST, counter: ast.Name) -> dict[int, ast.expr]:
    """By their divisors."""
    return {
        found["N"].value: node
        for node in nodes(owner)
        if isinstance(node, ast.BinOp)
        for found in matches(_QUOTIENT, node, {"V": counter})
        if found["N"].value > 1
    }


@local(ast.For, *COMPREHENSIONS)
def propose(owner: Any, place: Place) -> Iterator[ast.AST]:
    for loop in getattr(owner, "generators", [owner]):
        for found in matches(_RANGE, loop.iter, {}) if isinstance(loop.target, ast.Name) else ():
            for width, quotient in _quotients(owner, loop.target).items():
                height = found["N"].value // width
                for rows in (e for e in (height, height + 1) if math.gcd(width, e) == 1):
                    row = expression("V % N", V=loop.target, N=literal(rows))
                    cells = expression("range(N)", N=literal(width * rows))
                    yield put(put(owner, quotient, row), loop.iter, cells)


rewrite = Rewrite("count cells by two remainders", Trust.GUESS, propose, Phase.FINISH)
