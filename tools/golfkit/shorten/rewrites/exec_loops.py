"""A loop that only repeats, to `exec("…" * n)`."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Phase, Place, Rewrite, Trust, local
from golfkit.syntax import printer
from golfkit.syntax.names import uses
from golfkit.syntax.templates import statements
from golfkit.syntax.tree import holds, literal


@local(ast.For)
def propose(loop: ast.For, place: Place) -> Iterator[ast.stmt]:
    match loop:
        case ast.For(
            ast.Name(counter),
            ast.Call(ast.Name("range"), [times]) | ast.BinOp(ast.List([_]), ast.Mult(), times),
            body,
            [],
        ) if not uses(body, counter):
            ending = "\n" if holds(body, *printer.COMPOUND) else ";"
            code = printer.source(ast.Module(body, [])) + ending
            yield from statements("exec(S * A)", S=literal(code), A=times)


rewrite = Rewrite("loop to exec", Trust.IDIOM, propose, Phase.FINISH)
