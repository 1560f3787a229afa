"""Code as a person would lay it out, with brackets wherever the order of operators may surprise."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from golfkit.explaining.lines import INDENT, Break, Group, Line, lines_of
from golfkit.syntax import expressions as levels
from golfkit.syntax.expressions import OPERATORS, show

Part = str | Break | Group

_BITWISE = (ast.BitOr, ast.BitXor, ast.BitAnd, ast.LShift, ast.RShift)
_DIVIDING = (ast.Mod, ast.FloorDiv)
_BRACKETS = {ast.List: "[]", ast.ListComp: "[]", ast.Set: "{}", ast.SetComp: "{}"}


def laid_out(block: Sequence[ast.stmt], indent: int = 0) -> Iterator[Line]:
    """A statement to a line, or to several if it is long."""
    for statement in block:
        if (head := _head(statement)) is None:
            first, *rest = (Line(indent, each) for each in ast.unparse(statement).split("\n"))
            first.nodes = [*ast.walk(statement)]
            yield from (first, *rest)
            continue
        yield from lines_of(Group(head, statement), indent)
        yield from laid_out(getattr(statement, "body", ()), indent + INDENT)
        if orelse := getattr(statement, "orelse", None):
            is_chain = type(statement) is type(orelse[0]) is ast.If and not orelse[1:]
            first, *rest = laid_out(orelse, indent + INDENT * (not is_chain))
            first.text = "el" * is_chain + first.text
            yield from (*[Line(indent, "else:")] * (not is_chain), first, *rest)


def flat(node: ast.AST) -> str:
    """An expression on one line."""
    return _group(node).flat if isinstance(node, ast.expr) else ast.unparse(node)


def _head(statement: ast.stmt) -> list[Part] | None:
    """Its first line, or None for a rare kind, which stays as Python prints it."""
    match statement:
        case ast.Expr(value):
            return [_whole(value)]
        case ast.Assign(targets, value):
            return [*(f"{_target(each)} = " for each in targets), _whole(value)]
        case ast.AugAssign(target, operator, value):
            return [_group(target), f" {OPERATORS[type(operator)][0]}= ", _whole(value)]
        case ast.Return(ast.expr() as value):
            return ["return ", _whole(value)]
        case ast.For(target, items):
            return [f"for {_target(target)} in ", _whole(items), ":"]
        case ast.While(test) | ast.If(test):
            return [f"{type(statement).__name__.lower()} ", _whole(test), ":"]
        case ast.FunctionDef(name, given, _, [], None) if not getattr(statement, "type_params", 0):
            return [f"def {name}({ast.unparse(given)}):"]
    return None


def _target(node: ast.expr) -> str:
    text = flat(node)
    return text[1:-1] if isinstance(node, ast.Tuple) and node.elts else text


def _whole(node: ast.expr) -> Group:
    return _within(node, levels.TEST)


def _level(node: ast.expr) -> int:
    match node:
        case ast.BinOp(op=operator) | ast.UnaryOp(op=operator) | ast.BoolOp(op=operator):
            return OPERATORS[type(operator)][1]
        case ast.Compare():
            return levels.COMPARE
        case ast.IfExp() | ast.Lambda():
            return levels.TEST
        case ast.Await():
            return levels.AWAIT
    return levels.WALRUS if isinstance(node, ast.NamedExpr) else levels.ATOM


def _surprises(outer: ast.expr, inner: ast.expr) -> bool:
    """Whether many readers would have to look up which of the two comes first."""
    around, own = type(getattr(outer, "op", None)), type(getattr(inner, "op", None))
    if isinstance(inner, ast.UnaryOp):
        return around in (*_DIVIDING, ast.Pow) and inner is getattr(outer, "left", None)
    if isinstance(inner, ast.BinOp) and not isinstance(outer, ast.BoolOp):
        is_mixed = around in _BITWISE or own in (*_BITWISE, ast.Mod) or _level(outer) >= levels.TERM
        is_plain_test = isinstance(outer, ast.Compare) and own not in _BITWISE
        return is_mixed and around is not own and not is_plain_test
    return own is ast.And and around is ast.Or


def _within(node: ast.expr, level: int, outer: ast.expr | None = None) -> Group:
    """For a place that asks for this level, and that is not itself inside brackets."""
    inner = _group(node)
    if _level(node) < level or (outer and _surprises(outer, node)):
        return Group([inner], brackets="()")
    is_breakable = any(isinstance(each, Break) for each in inner.parts) and not inner.brackets
    return Group([inner], None, "()", is_bare_if_flat=True) if is_breakable else inner


def _item(node: ast.expr) -> Group:
    """For a place of its own inside brackets."""
    return _within(node, levels.TEST) if isinstance(node, ast.NamedExpr) else _group(node)


def _listed(items: Iterable[Group], last: str = "") -> list[Part]:
    parts: list[Part] = [part for each in items for part in (each, ",", Break())]
    return parts[:-2] + [last] * bool(last)


def _group(node: Any) -> Group:
    if parts := _operation(node):
        return Group(parts, node)
    if parts := _postfix(node):
        return Group(parts, node)
    brackets = _BRACKETS.get(type(node), "()")
    match node:
        case ast.List(items) | ast.Set(items) | ast.Tuple(items):
            comma = "," * (len(items) == 1 and brackets == "()")
            return Group(_listed(map(_item, items), comma), node, brackets)
        case (
            ast.ListComp(item, clauses)
            | ast.SetComp(item, clauses)
            | ast.GeneratorExp(item, clauses)
        ):
            return Group([_item(item), *_clauses(clauses)], node, brackets)
        case ast.Constant(bool() | None):
            return Group([repr(node.value)], node)
    return Group([_plainly(node)], node)


def _plainly(node: ast.expr) -> str:
    try:
        return ast.unparse(node)
    except ValueError:  # before 3.12, an f-string that would need a backslash in its braces
        return show(node).replace("\0", "\n")


def _clauses(clauses: list[ast.comprehension]) -> Iterator[Part]:
    for clause in clauses:
        head = f"{'async ' * clause.is_async}for {_target(clause.target)} in "
        yield from (Break(), Group([head, _within(clause.iter, levels.OR)], clause))
        for condition in clause.ifs:
            yield from (Break(), "if ", _within(condition, levels.OR))


def _operation(node: ast.expr) -> list[Part]:
    level = _level(node)
    match node:
        case ast.BinOp():
            return _chain(node)
        case ast.UnaryOp(operator, operand):
            sign = OPERATORS[type(operator)][0]
            return [sign + " " * sign.isalpha(), _within(operand, level, node)]
        case ast.BoolOp(operator, [first, *rest]):
            return _linked(node, first, [(operator, each) for each in rest])
        case ast.Compare(first, operators, rest):
            return _linked(node, first, [*zip(operators, rest, strict=True)])
        case ast.IfExp(test, yes, no):
            chosen, condition = _within(yes, levels.OR), _within(test, levels.OR)
            return [chosen, Break(), "if ", condition, Break(), "else ", _whole(no)]
        case ast.Lambda(given, body):
            return [f"lambda {ast.unparse(given)}".rstrip() + ": ", _whole(body)]
        case ast.NamedExpr(target, value):
            return [f"{target.id} := ", _whole(value)]
        case ast.Starred(value):
            return ["*", _within(value, levels.ATOM)]
    return []


def _linked(node: ast.expr, first: ast.expr, rest: Sequence[tuple[Any, ast.expr]]) -> list[Part]:
    level = _level(node) + 1
    parts: list[Part] = [_within(first, level, node)]
    for operator, operand in rest:
        parts += Break(), f"{OPERATORS[type(operator)][0]} ", _within(operand, level, node)
    return parts


def _chain(node: ast.BinOp) -> list[Part]:
    """`a + b - c` is one run, so that it is broken at every sign or at none."""
    sign, level = OPERATORS[type(node.op)]
    left, right = (levels.AWAIT, levels.UNARY) if level == levels.POWER else (level, level + 1)
    first: list[Part] = [_within(node.left, left, node)]
    if isinstance(node.left, ast.BinOp) and _level(node.left) == left:
        is_one_run = not _surprises(node, node.left)
        first = [Group([], node.left), *_chain(node.left)] if is_one_run else first
    return [*first, Break(), f"{sign} ", _within(node.right, right, node)]


def _postfix(node: ast.expr) -> list[Part]:
    match node:
        case ast.Call(function, [ast.GeneratorExp() as only], []):
            return [_within(function, levels.ATOM), _group(only)]
        case ast.Call(function, positional, named):
            words = (Group([f"{e.arg}=" if e.arg else "**", _whole(e.value)]) for e in named)
            given = Group(_listed([*map(_item, positional), *words]), brackets="()")
            return [_within(function, levels.ATOM), given]
        case ast.Attribute(owner, name):
            is_number = isinstance(owner, ast.Constant) and type(owner.value) is int
            return [_within(owner, levels.ATOM + is_number), f".{name}"]
        case ast.Subscript(owner, index) if not isinstance(index, ast.Tuple):
            return [_within(owner, levels.ATOM), Group([_item(index)], brackets="[]")]
        case ast.Slice(lower, upper, step):
            bounds = [lower, upper, *[step] * bool(step)]
            parts = [p for e in bounds for p in (":", _within(e, levels.OR) if e else "")]
            return [*parts[1:]]
    return []
