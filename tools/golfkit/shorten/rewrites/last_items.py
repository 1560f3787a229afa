"""A name for an item that is read back from its list just after it was appended."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local
from golfkit.syntax.names import uses
from golfkit.syntax.templates import expression, put
from golfkit.syntax.tree import Block, changed, name


@local(list)
def propose(block: Block, place: Place) -> Iterator[Block]:
    """The list then grows after the reader, which frees both for other rewrites."""
    item = name(place.fresh[0])
    for at, reader in enumerate(block[1:]):
        match block[at]:
            case ast.AugAssign(ast.Name() as items, ast.Add(), ast.Tuple([value])) as append:
                direct = put(reader, expression("V[-1]", V=items), item)
                if direct is not reader and not uses(direct, items.id):
                    grown = changed(append, value=ast.Tuple([item], ast.Load()))
                    yield [*block[:at], ast.Assign([item], value), direct, grown, *block[at + 2 :]]


rewrite = Rewrite("name the last item", Trust.GUESS, propose, Phase.RESTRUCTURE)
