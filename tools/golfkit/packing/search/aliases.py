"""Writing out what golfers abbreviate, such as `r=range`: a repeat often costs less than a name."""

import ast
from collections.abc import Collection, Iterator

from golfkit.syntax.names import bindings, mentions
from golfkit.syntax.numbers import Facts
from golfkit.syntax.tree import changed, nodes, substituted, swapped, without


def written_out(tree: ast.Module, variables: Collection[str], facts: Facts) -> ast.Module:
    """The tree without its aliases. Every variable has a name of its own."""
    bound = bindings(tree)
    for alias, value, owner, rest in _definitions(tree) if facts.setting.is_plain else ():
        if alias in variables and bound[alias] == 1 and _is_constant(value, facts):
            fewer = substituted(swapped(tree, owner, rest), {alias: value})
            return written_out(fewer, variables, facts)
    return tree


def _definitions(tree: ast.Module) -> Iterator[tuple[str, ast.expr, ast.AST, ast.AST]]:
    """A name and its value, with the node that defines it and that node without the definition."""
    for node in nodes(tree):
        body = node.body if isinstance(node, ast.Module | ast.FunctionDef) else []
        for at, statement in enumerate(body):
            match statement:
                case ast.Assign([ast.Name(alias)], value):
                    yield alias, value, node, changed(node, body=without(body, at))
        match node:
            case ast.FunctionDef(own, given, _, []) | ast.Assign(
                [ast.Name(own)], ast.Lambda(given)
            ):
                if given.args and given.defaults and _omits_last(tree, own, given):
                    rest = changed(given, args=given.args[:-1], defaults=given.defaults[:-1])
                    yield given.args[-1].arg, given.defaults[-1], given, rest


def _omits_last(tree: ast.Module, function: str, parameters: ast.arguments) -> bool:
    """Whether each use of the function is a call that leaves its last parameter to the default."""
    calls = [
        node
        for node in nodes(tree)
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == function
        and len(node.args) < len(parameters.args)
        and not any(isinstance(each, ast.Starred) for each in node.args)
    ]
    assignments = sum(
        isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == function
        for node in nodes(tree)
    )
    return not parameters.vararg and len(calls) + assignments == mentions(tree)[function]


def _is_constant(value: ast.expr, facts: Facts) -> bool:
    match value:
        case ast.Name(name):
            return facts.setting.is_builtin(name)
        case ast.Call(_, arguments, []) if facts.called(value) == "range":
            return all(isinstance(each, ast.Constant) for each in arguments)
    return False
