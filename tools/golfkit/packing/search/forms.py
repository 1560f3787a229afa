"""Other ways to write a node. Each keeps the meaning, and the order in which names are written."""

import ast
from collections.abc import Iterator

from golfkit.syntax.expressions import Bracketed
from golfkit.syntax.numbers import Facts
from golfkit.syntax.printer import COMPOUND, LineBreak
from golfkit.syntax.tree import changed, name, parse, without

MIRRORS: dict[type[ast.cmpop], type[ast.cmpop]] = {ast.Eq: ast.Eq, ast.NotEq: ast.NotEq}
MIRRORS |= {ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE}
# `a < 5` is `a <= 4`: the other operator, and what to add to the number.
NEIGHBOURS: dict[type[ast.cmpop], tuple[type[ast.cmpop], int]] = {
    ast.Lt: (ast.LtE, -1),
    ast.LtE: (ast.Lt, 1),
    ast.Gt: (ast.GtE, 1),
    ast.GtE: (ast.Gt, -1),
}
ONE, TWO = ast.Constant(1), ast.Constant(2)
_DEF = parse("def f():0").body[0]
_WITH_BODY = (ast.Module, ast.FunctionDef, ast.For, ast.While, ast.If)


def forms(node: ast.AST, facts: Facts) -> list[ast.AST]:
    found = [*_layouts(node), *_brackets(node)]
    if facts.setting.is_plain:
        found += _functions(node)
        rules = _commuted, _regrouped, _stepped, _compared, _collected
        found += [each for rule in rules for each in rule(node, facts)]
    return found


def _layouts(node: ast.AST) -> Iterator[ast.AST]:
    """A semicolon or a new line."""
    body = node.body if isinstance(node, _WITH_BODY) else []
    for at, statement in enumerate(body):
        beside = body[max(at - 1, 0) : at + 1]
        if isinstance(statement, LineBreak):
            yield changed(node, body=without(body, at))
        elif not any(isinstance(each, (*COMPOUND, LineBreak)) for each in beside):
            yield changed(node, body=[*body[:at], LineBreak(), *body[at:]])


def _functions(node: ast.AST) -> Iterator[ast.AST]:
    """A def or a lambda."""
    match node:
        case ast.FunctionDef(own, parameters, [ast.Return(ast.expr() as value)], [], None):
            is_typed = any(getattr(each, "annotation", None) for each in ast.walk(parameters))
            if not (is_typed or getattr(node, "type_params", None)):
                yield ast.Assign([name(own)], ast.Lambda(parameters, value))
        case ast.Assign([ast.Name(own)], ast.Lambda(parameters, value)):
            yield changed(_DEF, name=own, args=parameters, body=[ast.Return(value)])


def _brackets(node: ast.AST) -> Iterator[ast.AST]:
    """A name that stands before `for` may repeat the `)for` of other places."""
    match node:
        case Bracketed():
            yield node.value
        case ast.ListComp(ast.Name() as result) | ast.GeneratorExp(ast.Name() as result):
            yield changed(node, elt=Bracketed(result))
        case ast.DictComp(_, ast.Name() as result):
            yield changed(node, value=Bracketed(result))
        case ast.comprehension(_, ast.Name() as source):
            yield changed(node, iter=Bracketed(source))


def _commuted(node: ast.AST, facts: Facts) -> Iterator[ast.AST]:
    match node:
        case ast.BinOp(left, ast.Mult(), right) if facts.may_swap(left, right):
            yield changed(node, left=right, right=left)
        case ast.BinOp(left, ast.Add() | ast.BitAnd() | ast.BitOr() | ast.BitXor(), right):
            if (facts.is_number(left) or facts.is_number(right)) and facts.may_swap(left, right):
                yield changed(node, left=right, right=left)


def _regrouped(node: ast.AST, facts: Facts) -> Iterator[ast.AST]:
    """`a+b-c` as `a-c+b`, and `a+(b-c)` as `a+b-c`. Only whole numbers never round."""
    match node:
        case ast.BinOp(ast.BinOp(a, first, b), second, c) if _are_whole(facts, a, b, c):
            if _chain(first, second) and facts.may_swap(b, c):
                yield ast.BinOp(ast.BinOp(a, second, c), first, b)
    match node:
        case ast.BinOp(a, ast.Add() | ast.Mult() as first, ast.BinOp(b, second, c)):
            if _chain(first, second) and _are_whole(facts, a, b, c):
                yield ast.BinOp(ast.BinOp(a, first, b), second, c)


def _are_whole(facts: Facts, *values: ast.expr) -> bool:
    return all(map(facts.is_whole, values))


def _chain(first: ast.operator, second: ast.operator) -> bool:
    kinds = {type(first), type(second)}
    return kinds <= {ast.Add, ast.Sub} or kinds == {ast.Mult}


def _stepped(node: ast.AST, facts: Facts) -> Iterator[ast.AST]:
    """The ways to add one, to take one away and to double."""
    if not (isinstance(node, ast.expr) and facts.is_whole(node)):
        return
    match node:
        case ast.UnaryOp(ast.USub(), ast.UnaryOp(ast.Invert(), a)):
            yield ast.BinOp(a, ast.Add(), ONE)
        case ast.UnaryOp(ast.Invert(), ast.UnaryOp(ast.USub(), a)):
            yield ast.BinOp(a, ast.Sub(), ONE)
        case ast.BinOp(a, ast.Add() | ast.Sub() as sign, ast.UnaryOp(ast.Invert(), b)):
            opposite = ast.Sub() if isinstance(sign, ast.Add) else ast.Add()
            yield ast.BinOp(ast.BinOp(a, opposite, b), opposite, ONE)
        case ast.BinOp(a, ast.Add() | ast.Sub() as sign, ast.Constant(1)) if facts.is_whole(a):
            yield from _without_one(a, sign, facts)
        case ast.BinOp(ast.Name() as a, ast.Mult(), ast.Constant(2)):
            yield ast.BinOp(a, ast.Add(), a)
        case ast.BinOp(ast.Name(one) as a, ast.Add(), ast.Name(other)) if one == other:
            yield ast.BinOp(a, ast.Mult(), TWO)


def _without_one(value: ast.expr, sign: ast.operator, facts: Facts) -> Iterator[ast.expr]:
    is_plus = isinstance(sign, ast.Add)
    outer, inner = (ast.USub(), ast.Invert()) if is_plus else (ast.Invert(), ast.USub())
    yield ast.UnaryOp(outer, ast.UnaryOp(inner, value))
    match value:
        case ast.BinOp(a, operator, b) if type(operator) is type(sign) and facts.is_whole(b):
            yield ast.BinOp(a, ast.Sub() if is_plus else ast.Add(), ast.UnaryOp(ast.Invert(), b))


def _compared(node: ast.AST, facts: Facts) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(left, [operator], [right]) if type(operator) in MIRRORS:
            if facts.may_swap(left, right):
                yield ast.Compare(right, [MIRRORS[type(operator)]()], [left])
            if type(operator) in NEIGHBOURS and _are_whole(facts, left, right):
                other, step = NEIGHBOURS[type(operator)]
                if isinstance(limit := getattr(right, "value", None), int) and limit + step >= 0:
                    yield ast.Compare(left, [other()], [ast.Constant(limit + step)])


def _collected(node: ast.AST, facts: Facts) -> Iterator[ast.AST]:
    """Collections that serve alike."""
    match node:
        case ast.comprehension(_, ast.Tuple() | ast.List() as row) | ast.For(
            _, ast.Tuple() | ast.List() as row
        ):
            yield changed(node, iter=_other_row(row))
        case ast.Compare(_, [ast.In() | ast.NotIn()], [ast.Tuple() | ast.List() as row]):
            yield changed(node, comparators=[_other_row(row)])
            if all(isinstance(each, ast.Constant) for each in row.elts):
                for order in (row.elts[1:] + row.elts[:1], row.elts[::-1]):
                    yield changed(node, comparators=[changed(row, elts=order)])
        case ast.Call(_, [items], []) if facts.called(node) in ("list", "set"):
            if not isinstance(items, ast.Starred | ast.GeneratorExp):
                starred: list[ast.expr] = [ast.Starred(items)]
                yield ast.Set(starred) if facts.called(node) == "set" else ast.List(starred)


def _other_row(row: ast.Tuple | ast.List) -> ast.expr:
    return ast.List(row.elts) if isinstance(row, ast.Tuple) else ast.Tuple(row.elts)
