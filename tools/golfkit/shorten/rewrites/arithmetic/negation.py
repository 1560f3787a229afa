"""A variable that holds its negative."""

import ast
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.signs import each_negated, minus, with_fewest_signs
from golfkit.syntax.tree import Node, changed, identifiers, mapped

MOST_VARIABLES = 4


def _flipped(tree: Node, variable: str) -> Node:
    """Each value that the variable gets is negated, and so is each read of it."""

    def flip(node: ast.AST) -> ast.AST | None:
        match node:
            case ast.Name(old) if old == variable:
                return minus(node)
            case ast.NamedExpr(ast.Name(old), value) if old == variable:
                return minus(changed(node, value=minus(mapped(value, flip))))
            case ast.Assign([ast.Name(old)], value) | ast.AugAssign(
                ast.Name(old), ast.Add() | ast.Sub(), value
            ) if old == variable:
                return changed(node, value=minus(mapped(value, flip)))
            case ast.For(ast.Name(old)) | ast.comprehension(ast.Name(old)) if old == variable:
                rest = mapped(changed(node, target=None, iter=None), flip)
                return changed(rest, target=node.target, iter=each_negated(node.iter) or node.iter)
            case ast.arguments(args=names, defaults=[*_, last]) if names[-1].arg == variable:
                return changed(node, defaults=[*node.defaults[:-1], minus(last)])
        return None

    return mapped(tree, flip)


def _near_signs(program: Program) -> list[str]:
    """The variables that are set in sight, and stand under a minus or run over one."""
    signed = [site.value for site in program.find(ast.UnaryOp) if type(site.value.op) is ast.USub]
    near = {name for node in signed for name in identifiers(node)}
    setters = [site.value for site in program.find(ast.NamedExpr, ast.AugAssign)]
    targets = [node.target for node in setters]
    targets += [site.value.targets[0] for site in program.find(ast.Assign)]
    for site in program.find(ast.For, ast.comprehension):
        if any(item in signed for item in getattr(site.value.iter, "elts", ())):
            targets.append(site.value.target)
            near |= identifiers(site.value.target)
    return sorted({each.id for each in targets if isinstance(each, ast.Name)} & near)


def _negated(program: Program) -> Iterator[Edit]:
    for variable in _near_signs(program)[:MOST_VARIABLES]:
        yield edit(program.root, with_fewest_signs(_flipped(program.tree, variable)))


negation = Rewrite(
    name="keep the negative",
    sentence="A variable that holds its negative may spare some signs.",
    before="t=-1;t-=4;print(-t*2,t<0)",
    after="t=1;t+=4;print(t*2,t>0)",
    propose=_negated,
    trust=Trust.IDIOM,
    phase=Phase.FINISH,
    by_name=True,
)
