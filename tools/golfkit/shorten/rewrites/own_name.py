"""A second, short name for a function whose own must stay, for the calls that it makes itself."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.tree import name, substituted


def propose(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.Assign):
        match site.value:
            case ast.Assign([ast.Name(own) as target], ast.Lambda() as function):
                if own == program.function and program.bindings[own] == 1 < program.mentions[own]:
                    letter = name(program.fresh[0])
                    function = substituted(function, {own: letter})
                    yield edit(site, ast.Assign([target, letter], function))


rewrite = Rewrite("recurse by a short name", Trust.IDIOM, propose, Phase.FINISH, by_name=True)
