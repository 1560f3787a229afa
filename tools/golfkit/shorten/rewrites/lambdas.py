"""`def` to `lambda`."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Place, Rewrite, Trust, local
from golfkit.syntax.tree import name


@local(ast.FunctionDef)
def propose(function: ast.FunctionDef, place: Place) -> Iterator[ast.stmt]:
    match function.body:
        case [ast.Return(ast.expr() as value) | ast.Expr(ast.Call(ast.Name("print")) as value)]:
            if not function.decorator_list:
                yield ast.Assign([name(function.name)], ast.Lambda(function.args, value))


rewrite = Rewrite("def to lambda", Trust.KEEPS_MEANING, propose)
