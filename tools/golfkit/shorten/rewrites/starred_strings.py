"""Arguments of one character each, as a starred string."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local
from golfkit.syntax.tree import changed


def _piece(argument: ast.expr) -> ast.expr | None:
    match argument:
        case ast.Constant(str(text)) if len(text) == 1:
            return argument
        case ast.Call(ast.Name("str"), [value], []):  # if it is a digit
            return ast.FormattedValue(value, -1, None)
    return None


@local(ast.Call)
def propose(call: ast.Call, place: Place) -> Iterator[ast.expr]:
    pieces = [piece for argument in call.args if (piece := _piece(argument))]
    if len(pieces) == len(call.args) > 1:
        texts = [str(piece.value) for piece in pieces if isinstance(piece, ast.Constant)]
        is_plain = len(texts) == len(pieces)
        string = ast.Constant("".join(texts)) if is_plain else ast.JoinedStr(pieces)
        yield changed(call, args=[ast.Starred(string, ast.Load())])


rewrite = Rewrite("spread a string", Trust.GUESS, propose, Phase.FINISH)
