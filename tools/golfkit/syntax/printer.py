"""Prints statements and whole programs with no needless byte."""

import ast
from collections.abc import Callable, Sequence
from typing import Any

from golfkit.syntax.expressions import (
    OPERATORS,
    TEST,
    TUPLE,
    WALRUS,
    arguments,
    listed,
    parameters,
    show,
    show_bare,
)
from golfkit.syntax.spelling import STRING_BREAK, glue
from golfkit.syntax.tokens import tokens
from golfkit.syntax.tree import DEFINITIONS

_LOOPS = (ast.For, ast.AsyncFor, ast.While)
COMPOUND = (*DEFINITIONS, *_LOOPS, ast.If, ast.With, ast.AsyncWith, ast.Match, ast.Try, ast.TryStar)


class LineBreak(ast.stmt):
    """Starts a new line though none is needed, as that may compress better."""


def source(tree: ast.Module) -> str:
    """The program's text."""
    return block(tree.body).replace(STRING_BREAK, "\n")


def text(part: ast.AST | Sequence[ast.stmt]) -> str:
    """The text of an expression, a statement or a run of statements, to compare or measure."""
    if isinstance(part, ast.expr):
        return show(part)
    if isinstance(part, ast.stmt):
        return statement(part)
    return ast.dump(part) if isinstance(part, ast.AST) else block(part)


def block(statements: Sequence[ast.stmt]) -> str:
    """The statements, sharing a line wherever they may."""
    lines: list[str] = []
    line_is_open = False
    for node in statements:
        if type(node) is LineBreak:
            line_is_open = False
            continue
        simple = not isinstance(node, COMPOUND)
        lines += (";" if simple and line_is_open else "\n"), statement(node)
        line_is_open = simple
    return "".join(lines[1:])


def statement(node: ast.stmt) -> str:
    """One statement, not indented. Nodes never change, so the text is kept."""
    printed: str | None = node.__dict__.get("printed")
    if printed is None:
        is_generic = getattr(node, "type_params", None)
        form = ast.unparse if is_generic else _FORMS.get(type(node), ast.unparse)
        printed = node.__dict__["printed"] = form(node)
    return printed


def _suite(header: str, body: list[ast.stmt]) -> str:
    if any(isinstance(node, (*COMPOUND, LineBreak)) for node in body):
        return header + ":" + ("\n" + block(body)).replace("\n", "\n ")
    return header + ":" + (block(body) or "0")


def _clause(keyword: str, body: list[ast.stmt]) -> str:
    return "\n" + _suite(keyword, body) if body else ""


def _if(node: ast.If) -> str:
    head = _suite(glue("if", show(node.test, WALRUS)), node.body)
    if len(node.orelse) == 1 and isinstance(node.orelse[0], ast.If):
        return head + "\nel" + statement(node.orelse[0])
    return head + _clause("else", node.orelse)


def _for(node: ast.For | ast.AsyncFor) -> str:
    header = glue("for", show(node.target), "in", show_bare(node.iter))
    return _suite(header, node.body) + _clause("else", node.orelse)


def _while(node: ast.While) -> str:
    return _suite(glue("while", show(node.test, WALRUS)), node.body) + _clause("else", node.orelse)


def _with(node: ast.With | ast.AsyncWith) -> str:
    items = [
        glue(show(item.context_expr, TEST), _optional("as", item.optional_vars))
        for item in node.items
    ]
    return _suite(glue("with", ",".join(items)), node.body)


def _try(node: ast.Try | ast.TryStar) -> str:
    lines = [_suite("try", node.body)]
    for handler in node.handlers:
        keyword = "except*" if isinstance(node, ast.TryStar) else "except"
        caught = show(handler.type, TEST) if handler.type else ""
        name = f"as {handler.name}" if handler.name else ""
        lines.append(_suite(glue(keyword, caught, name), handler.body))
    return "\n".join(lines) + _clause("else", node.orelse) + _clause("finally", node.finalbody)


def _pattern(node: ast.pattern) -> str:
    return glue("", *(piece for piece in tokens(ast.unparse(node)) if piece != " "))


def _match(node: ast.Match) -> str:
    cases = [
        _suite(glue("case", _pattern(case.pattern), _optional("if", case.guard)), case.body)
        for case in node.cases
    ]
    return "\n".join([glue("match", show(node.subject, TUPLE), ":"), *cases]).replace("\n", "\n ")


def _decorators(nodes: list[ast.expr]) -> str:
    return "".join(f"@{show(node, WALRUS)}\n" for node in nodes)


def _function(node: ast.FunctionDef | ast.AsyncFunctionDef) -> str:
    keyword = "def" if isinstance(node, ast.FunctionDef) else "async def"
    header = f"{keyword} {node.name}({parameters(node.args)}){_optional('->', node.returns)}"
    return _decorators(node.decorator_list) + _suite(header, node.body)


def _class(node: ast.ClassDef) -> str:
    bases = arguments(node.bases, node.keywords) if node.bases or node.keywords else ""
    return _decorators(node.decorator_list) + _suite(f"class {node.name}{bases}", node.body)


def _optional(prefix: str, node: ast.expr | None, level: int = TEST) -> str:
    return glue(prefix, show(node, level)) if node else ""


def _value(node: ast.expr) -> str:
    return show(node, TEST) if isinstance(node, ast.NamedExpr) else show(node)


def _return(node: ast.Return) -> str:
    return glue("return", show_bare(node.value) if node.value else "")


def _annotated(node: ast.AnnAssign) -> str:
    return f"{show(node.target)}:{show(node.annotation, TEST)}{_optional('=', node.value)}"


def _aliases(names: list[ast.alias]) -> str:
    return ",".join(f"{n.name} as {n.asname}" if n.asname else n.name for n in names)


def _import_from(node: ast.ImportFrom) -> str:
    return glue("from", "." * node.level + (node.module or ""), "import", _aliases(node.names))


_FORMS: dict[type[ast.stmt], Callable[[Any], str]] = {
    ast.Expr: lambda node: _value(node.value),
    ast.Assign: lambda node: "=".join([*map(show, node.targets), _value(node.value)]),
    ast.AugAssign: lambda node: (
        f"{show(node.target)}{OPERATORS[type(node.op)][0]}={_value(node.value)}"
    ),
    ast.AnnAssign: _annotated,
    ast.Return: _return,
    ast.If: _if,
    ast.For: _for,
    ast.AsyncFor: lambda node: "async " + _for(node),
    ast.While: _while,
    ast.With: _with,
    ast.AsyncWith: lambda node: "async " + _with(node),
    ast.Try: _try,
    ast.TryStar: _try,
    ast.Match: _match,
    ast.FunctionDef: _function,
    ast.AsyncFunctionDef: _function,
    ast.ClassDef: _class,
    ast.Import: lambda node: "import " + _aliases(node.names),
    ast.ImportFrom: _import_from,
    ast.Global: lambda node: "global " + ",".join(node.names),
    ast.Nonlocal: lambda node: "nonlocal " + ",".join(node.names),
    ast.Delete: lambda node: glue("del", listed(node.targets, TEST)),
    ast.Assert: lambda node: _optional("assert", node.test) + _optional(",", node.msg),
    ast.Raise: lambda node: glue(
        _optional("raise", node.exc) or "raise", _optional("from", node.cause)
    ),
    ast.Pass: lambda _: "pass",
    ast.Break: lambda _: "break",
    ast.Continue: lambda _: "continue",
}
