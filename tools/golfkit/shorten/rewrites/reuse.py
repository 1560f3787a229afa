"""One variable in place of two whose lives do not overlap, or that start alike."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.names import bindings, mentions
from golfkit.syntax.tree import Block, name, substituted

MOST_TRIED = 3


def _merges(block: Block, program: Program) -> Iterator[tuple[int, str, str]]:
    """Where a name is first bound, the name, and an older one that could take its place."""
    for at, statement in enumerate(block):
        earlier, later = mentions(block[:at]), mentions(block[at + 1 :])
        for new in bindings(statement) if isinstance(statement, ast.Assign | ast.For) else ():
            if new in earlier or new == program.function:
                continue
            # A dead name saves bytes if it is shorter, or lets `b=a+1` become `a+=1`.
            dead = [
                old for old in earlier if len(old) < len(new) and old not in mentions(statement)
            ]
            read = [old for old in mentions(statement) if old != new]
            olds = [old for old in read + dead if program.bindings[old] and old not in later]
            yield from ((at, new, old) for old in olds[:MOST_TRIED])


def propose(program: Program) -> Iterator[Edit]:
    for site in program.find(list):
        block = site.value
        for at, new, old in _merges(block, program):
            rest = [substituted(statement, {new: name(old)}) for statement in block[at:]]
            yield edit(site, block[:at] + rest)


rewrite = Rewrite("reuse a dead name", Trust.GUESS, propose, Phase.FINISH)
