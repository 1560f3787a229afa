"""A value that is worked out elsewhere in the program, named with `:=` and used again."""

import ast
from collections.abc import Iterator
from itertools import product

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.printer import text
from golfkit.syntax.tree import mapped, name, nodes

LONGEST_PROGRAM = 250  # the number of pairs grows with the square of this
COST_OF_A_NAME = len("v:=v")

_KINDS = (ast.BinOp, ast.Call, ast.Subscript, ast.Compare, ast.List, ast.ListComp)


def _replacements(program: Program) -> Iterator[dict[ast.AST, ast.AST]]:
    values = [site.value for site in program.find(*_KINDS)]
    long = [each for each in values if len(text(each)) > COST_OF_A_NAME]
    letter = name(program.fresh[0])
    for kept, dropped in product(values, long):
        if dropped not in nodes(kept) and kept not in nodes(dropped):
            yield {kept: ast.NamedExpr(letter, kept), dropped: letter}
    # The copies of a value may serve as well with the other value, which then gets their name.
    for sites in program.repeated(*_KINDS):
        copies = [site.value for site in sites]
        for other in long:
            if not any(other in nodes(each) or each in nodes(other) for each in copies):
                named = ast.NamedExpr(letter, other)
                yield {**dict.fromkeys([*copies, other], letter), copies[0]: named}


def propose(program: Program) -> Iterator[Edit]:
    for changes in _replacements(program) if len(program.text) < LONGEST_PROGRAM else ():
        yield edit(program.root, mapped(program.tree, changes.get))


rewrite = Rewrite("use one value twice", Trust.GUESS, propose, Phase.BLIND)
