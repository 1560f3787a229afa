"""A name for a value's method, where the value is used for nothing else. `in` counts as `count`."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.tree import Site, mapped


def _method(use: Site) -> str | None:
    match use.parent and use.parent.value:
        case ast.Attribute(_, method):
            return method
        case ast.Compare(_, [ast.In()], [container]) if container is use.value:
            return "count"
    return None


def _given(site: Site) -> Iterator[tuple[str, ast.expr]]:
    match site.value:
        case ast.Assign([ast.Name(variable)], value) | ast.NamedExpr(ast.Name(variable), value):
            yield variable, value
        case ast.arguments(args=names, defaults=values):
            yield from zip((each.arg for each in names[::-1]), values[::-1], strict=False)


def _bound(tree: ast.Module, value: ast.expr, method: str, reads: list[Site]) -> ast.Module:
    users = {use.parent.value: use.value for use in reads if use.parent}

    def replacement(node: ast.AST) -> ast.AST | None:
        if node is value:
            return ast.Attribute(value, method)
        if node not in users:
            return None
        function: ast.expr = mapped(users[node], replacement)
        if isinstance(node, ast.Compare):
            return ast.Call(function, [mapped(node.left, replacement)], [])
        return function

    return mapped(tree, replacement)


def _named_methods(program: Program) -> Iterator[Edit]:
    reads: dict[str, list[Site]] = defaultdict(list)
    for site in program.find(ast.Name, ast.NamedExpr):
        if site.field not in ("target", "targets"):
            reads[getattr(site.value, "target", site.value).id].append(site)
    for site in program.find(ast.Assign, ast.NamedExpr, ast.arguments):
        for variable, value in _given(site):
            method, *others = {*map(_method, reads[variable])} or [None]
            if method and not others and reads[variable][1:] and program.bound_once(variable):
                yield edit(program.root, _bound(program.tree, value, method, reads[variable]))


method = Rewrite(
    name="name a method",
    sentence="A value that is only used for one method can be that method.",
    before="d={1:2};print(d.get(1),d.get(2))",
    after="d={1:2}.get;print(d(1),d(2))",
    propose=_named_methods,
    trust=Trust.GUESS,
    phase=Phase.FINISH,
    by_name=True,
)
