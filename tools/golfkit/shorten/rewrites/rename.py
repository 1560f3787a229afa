"""One letter for every variable, parameters too, as cases call by position."""

from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Program, Rewrite, Trust, edit
from golfkit.syntax.scopes import renamed


def propose(program: Program) -> Iterator[Edit]:
    own = (name for name in program.bindings if name != program.function)
    if program.reflective or any(len(name.encode()) > 1 for name in own):
        tree = renamed(program.text, [program.function or ""])
        if tree and (shorter := edit(program.root, tree)).gain > 0:
            yield shorter


rewrite = Rewrite("shorten names", Trust.KEEPS_MEANING, propose)
