"""Joining and splitting assignments."""

import ast
import builtins
from collections.abc import Iterator

from golfkit.shorten.edits import Place, Rewrite, Trust, local
from golfkit.syntax.folding import is_constant
from golfkit.syntax.names import mentions
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Block, holds, nodes


def _split(statement: ast.stmt) -> Block:
    match statement:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            plain = all(isinstance(target, ast.Name) for target in targets)
            crossed = any(mentions(targets[:at]) & mentions(v) for at, v in enumerate(values))
            # A function of the program's own could read a name that was assigned a moment ago.
            called = [n.func for n in nodes(values[1:]) if isinstance(n, ast.Call)]
            crossed |= any(isinstance(f, ast.Name) and not hasattr(builtins, f.id) for f in called)
            if plain and not crossed and not holds(values, ast.Starred):
                return [ast.Assign([a], b) for a, b in zip(targets, values, strict=True)]
        case ast.Assign([_, _, *_] as targets, value) if is_constant(value):
            return [ast.Assign([target], value) for target in targets]
    return []


def _shareable(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign(targets, value):
            return is_constant(value) and all(isinstance(each, ast.Name) for each in targets)
    return False


def _joined(block: Block, at: int) -> Iterator[Block]:
    """The block with this constant also given to an earlier name, past other constants only."""
    this = block[at]
    for earlier in range(at - 1, -1, -1):
        other = block[earlier]
        if not (_shareable(this) and _shareable(other)) or mentions(this) & mentions(other):
            return
        assert isinstance(this, ast.Assign) and isinstance(other, ast.Assign)
        if text(this.value) == text(other.value):
            both = ast.Assign(other.targets + this.targets, this.value)
            yield [*block[:earlier], both, *block[earlier + 1 : at], *block[at + 1 :]]


@local(list)
def propose(block: Block, place: Place) -> Iterator[Block]:
    for at, statement in enumerate(block):
        if several := _split(statement):
            yield [*block[:at], *several, *block[at + 1 :]]
        yield from _joined(block, at)


rewrite = Rewrite("join or split assignments", Trust.KEEPS_MEANING, propose)
