"""Arguments by position, which frees the parameters to be renamed."""

import ast
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Program, Rewrite, Trust, edit
from golfkit.syntax.tree import changed, holds


def _parameters(program: Program) -> dict[str, list[str]]:
    functions = [site.value for site in program.find(ast.FunctionDef)]
    found = {each.name: each.args for each in functions if not each.decorator_list}
    for site in program.find(ast.Assign):
        match site.value:
            case ast.Assign([ast.Name(name)], ast.Lambda(arguments)):
                found[name] = arguments
    return {
        name: [each.arg for each in arguments.posonlyargs + arguments.args]
        for name, arguments in found.items()
        if program.bindings[name] == 1
    }


def propose(program: Program) -> Iterator[Edit]:
    calls = [site for site in program.find(ast.Call) if site.value.keywords]
    parameters = _parameters(program) if calls else {}
    for site in calls:
        call = site.value
        first, *others = call.keywords
        following = parameters.get(getattr(call.func, "id", ""), [])[len(call.args) :]
        if following[:1] == [first.arg] and not holds(call.args, ast.Starred):
            yield edit(site, changed(call, args=[*call.args, first.value], keywords=others))
    for site in program.find(ast.arguments):
        node = site.value
        if node.kwonlyargs and not node.vararg and all(node.kw_defaults):
            merged = {"args": node.args + node.kwonlyargs, "kwonlyargs": [], "kw_defaults": []}
            new = changed(node, defaults=node.defaults + node.kw_defaults, **merged)
            yield edit(program.root, site.rebuilt(new))


rewrite = Rewrite("pass arguments by position", Trust.KEEPS_MEANING, propose)
