"""A comprehension back to a loop, and a lambda back to a def, where statements can go."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Program, Rewrite, Trust, edit, rule, table, together
from golfkit.syntax.names import uses
from golfkit.syntax.templates import statements
from golfkit.syntax.tree import Site

_as_loops = table(
    rule("return sum(E for I in X)", "_v = 0\nfor I in X: _v += E\nreturn _v",
         eg="return sum(-i for i in xs)"),
    rule("return [E for I in X]", "_v = []\nfor I in X: _v += E,\nreturn _v",
         eg="return[-i for i in xs]"),
    rule("return ''.join(E for I in X)", "_v = ''\nfor I in X: _v += E\nreturn _v",
         eg="return''.join(i*2for i in s)"),
)  # fmt: skip


def loops(program: Program) -> Iterator[Edit]:
    """Only where that frees the way to inline a def."""
    helpers = [site.value.name for site in program.find(ast.FunctionDef)]
    helpers = [name for name in helpers if program.mentions[name] == 1]
    for each in _as_loops(program) if helpers else ():
        if any(uses(each.new[-2:], name) for name in helpers):
            yield each


def _defined(site: Site) -> Iterator[ast.stmt]:
    match site.value:
        case ast.Assign([ast.Name(name)], ast.Lambda(parameters, ast.IfExp(test, yes, no))):
            if isinstance(no, ast.Constant) and no.value is None:
                body = statements("if C: return A", C=test, A=yes)
                yield ast.FunctionDef(name, parameters, body, [], None)


def defs(program: Program) -> Iterator[Edit]:
    """A def returns None without saying so."""
    return (edit(site, new) for site in program.find(ast.Assign) for new in _defined(site))


rewrite = Rewrite("unfold into statements", Trust.IDIOM, together(loops, defs))
