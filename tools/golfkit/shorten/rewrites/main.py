"""The `__main__` guard, and a `main` function that is only called at the end."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Program, Rewrite, Trust, edit
from golfkit.syntax import printer
from golfkit.syntax.moving import private_copy, tidied
from golfkit.syntax.names import leaves
from golfkit.syntax.tree import Block, changed, holds


def _unguarded(program: Program) -> Iterator[Block]:
    body = program.tree.body
    for at, statement in enumerate(body):
        if isinstance(statement, ast.If) and printer.text(statement.test) == '__name__=="__main__"':
            taken = statement.orelse if program.function else statement.body
            yield [*body[:at], *taken, *body[at + 1 :]]


def _unwrapped(program: Program) -> Iterator[Block]:
    match program.tree.body:
        case [*before, ast.Expr(ast.Call(ast.Name(name), [], []))]:
            if not program.bound_once(name) or program.mentions[name] > 1:
                return
            for main in before:
                if isinstance(main, ast.FunctionDef) and main.name == name and _is_plain(main):
                    others = [statement for statement in before if statement is not main]
                    yield others + private_copy(main, program.tree).body


def _is_plain(main: ast.FunctionDef) -> bool:
    special = main.decorator_list or holds(main.args, ast.arg) or leaves(main.body)
    return not special and not holds(main, ast.Global, ast.Nonlocal)


def propose(program: Program) -> Iterator[Edit]:
    for body in _unguarded(program):
        yield edit(program.root, changed(program.tree, body=body))
    for body in () if program.reflective else _unwrapped(program):
        yield edit(program.root, tidied(changed(program.tree, body=body), program.function))


rewrite = Rewrite("unwrap main", Trust.KEEPS_MEANING, propose)
