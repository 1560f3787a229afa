"""Prints an expression with no needless byte."""

import ast
from collections.abc import Callable, Iterable
from typing import Any

from golfkit.syntax.spelling import QUOTES, constant, escaped, glue

# How tightly each form binds. A form gets brackets where its place asks for a higher level.
YIELD, TUPLE, WALRUS, TEST, OR, AND, NOT, COMPARE, BIT_OR = range(9)
BIT_XOR, BIT_AND, SHIFT, SUM, TERM, UNARY, POWER, AWAIT, ATOM = range(9, 18)

OPERATORS: dict[type[ast.AST], tuple[str, int]] = {
    ast.Or: ("or", OR),
    ast.And: ("and", AND),
    ast.Not: ("not", NOT),
    ast.Eq: ("==", COMPARE),
    ast.NotEq: ("!=", COMPARE),
    ast.Lt: ("<", COMPARE),
    ast.LtE: ("<=", COMPARE),
    ast.Gt: (">", COMPARE),
    ast.GtE: (">=", COMPARE),
    ast.Is: ("is", COMPARE),
    ast.IsNot: ("is not", COMPARE),
    ast.In: ("in", COMPARE),
    ast.NotIn: ("not in", COMPARE),
    ast.BitOr: ("|", BIT_OR),
    ast.BitXor: ("^", BIT_XOR),
    ast.BitAnd: ("&", BIT_AND),
    ast.LShift: ("<<", SHIFT),
    ast.RShift: (">>", SHIFT),
    ast.Add: ("+", SUM),
    ast.Sub: ("-", SUM),
    ast.Mult: ("*", TERM),
    ast.MatMult: ("@", TERM),
    ast.Div: ("/", TERM),
    ast.FloorDiv: ("//", TERM),
    ast.Mod: ("%", TERM),
    ast.UAdd: ("+", UNARY),
    ast.USub: ("-", UNARY),
    ast.Invert: ("~", UNARY),
    ast.Pow: ("**", POWER),
}

Printed = tuple[str, int]


class Bracketed(ast.expr):
    """Brackets that are printed though they are not needed, as they may compress better."""

    _fields = ("value",)

    def __init__(self, value: ast.expr) -> None:
        self.value = value


def show(node: ast.AST, level: int = YIELD) -> str:
    """The node's text for a place that asks for this level. Nodes never change, so it is kept."""
    printed: Printed | None = node.__dict__.get("printed")
    if printed is None:
        printed = node.__dict__["printed"] = _FORMS.get(type(node), _unknown)(node)
    return printed[0] if printed[1] >= level else f"({printed[0]})"


def show_bare(node: ast.expr) -> str:
    """For a place where a tuple needs no brackets, but `:=` does."""
    return show(node, TUPLE if isinstance(node, ast.Tuple) else TEST)


def is_known(node: ast.AST) -> bool:
    """Whether edits inside this node would show when it is printed."""
    return type(node) in _FORMS or not isinstance(node, ast.expr)


def _unknown(node: ast.AST) -> Printed:
    """Newer syntax, such as a t-string, stays as Python prints it."""
    return ast.unparse(node), ATOM


def listed(nodes: Iterable[ast.AST], level: int = WALRUS) -> str:
    """The nodes with commas between them."""
    return ",".join([show(node, level) for node in nodes])


def parameters(node: ast.arguments) -> str:
    """The parameters of a def or a lambda."""
    positional = node.posonlyargs + node.args
    defaults: list[ast.expr | None] = [None] * (len(positional) - len(node.defaults))
    parts = list(map(_parameter, positional, defaults + list(node.defaults)))
    if node.posonlyargs:
        parts.insert(len(node.posonlyargs), "/")
    if node.vararg or node.kwonlyargs:
        parts.append("*" + (_parameter(node.vararg) if node.vararg else ""))
    parts += map(_parameter, node.kwonlyargs, node.kw_defaults)
    if node.kwarg:
        parts.append("**" + _parameter(node.kwarg))
    return ",".join(parts)


def _parameter(node: ast.arg, default: ast.expr | None = None) -> str:
    annotation = ":" + show(node.annotation, TEST) if node.annotation else ""
    return node.arg + annotation + ("=" + show(default, TEST) if default else "")


def arguments(positional: list[ast.expr], keywords: list[ast.keyword]) -> str:
    """The arguments of a call, in their brackets."""
    if len(positional) == 1 and not keywords and isinstance(positional[0], ast.GeneratorExp):
        return show(positional[0])
    parts = [
        "*" + show(node.value, TEST) if isinstance(node, ast.Starred) else show(node, WALRUS)
        for node in positional
    ]
    parts += [(f"{node.arg}=" if node.arg else "**") + show(node.value, TEST) for node in keywords]
    return f"({','.join(parts)})"


def _binary(node: ast.BinOp) -> Printed:
    symbol, level = OPERATORS[type(node.op)]
    left, right = (AWAIT, UNARY) if level == POWER else (level, level + 1)
    return show(node.left, left) + symbol + show(node.right, right), level


def _unary(node: ast.UnaryOp) -> Printed:
    symbol, level = OPERATORS[type(node.op)]
    return glue(symbol, show(node.operand, level)), level


def _boolean(node: ast.BoolOp) -> Printed:
    word, level = OPERATORS[type(node.op)]
    text = show(node.values[0], level)  # `and` and `or` are associative
    for value in node.values[1:]:
        text = glue(text, word, show(value, level))
    return text, level


def _comparison(node: ast.Compare) -> Printed:
    text = show(node.left, BIT_OR)
    for operator, right in zip(node.ops, node.comparators, strict=True):
        text = glue(text, OPERATORS[type(operator)][0], show(right, BIT_OR))
    return text, COMPARE


def _conditional(node: ast.IfExp) -> Printed:
    parts = show(node.body, OR), "if", show(node.test, OR), "else", show(node.orelse, TEST)
    return glue(*parts), TEST


def _tuple(node: ast.Tuple) -> Printed:
    if not node.elts:
        return "()", ATOM
    text = listed(node.elts) + "," * (len(node.elts) == 1)
    if any(isinstance(element, ast.NamedExpr) for element in node.elts):
        return f"({text})", ATOM
    return text, TUPLE


def _dictionary(node: ast.Dict) -> Printed:
    items = [
        f"{show(key, TEST)}:{show(value, TEST)}" if key else "**" + show(value, BIT_OR)
        for key, value in zip(node.keys, node.values, strict=True)
    ]
    return "{" + ",".join(items) + "}", ATOM


def _comprehension(brackets: str, text: str, clauses: list[ast.comprehension]) -> Printed:
    for clause in clauses:
        keyword = "async for" if clause.is_async else "for"
        text = glue(text, keyword, show(clause.target), "in", show(clause.iter, OR))
        for condition in clause.ifs:
            text = glue(text, "if", show(condition, OR))
    return brackets[0] + text + brackets[1], ATOM


def _attribute(node: ast.Attribute) -> Printed:
    owner = show(node.value, ATOM)
    return owner + " " * owner.isdigit() + "." + node.attr, ATOM


def _subscript(node: ast.Subscript) -> Printed:
    index = node.slice
    text = show(index, TUPLE)
    if isinstance(index, ast.Tuple) and index.elts:
        needs_comma = len(index.elts) == 1 and not isinstance(index.elts[0], ast.Starred)
        text = listed(index.elts) + "," * needs_comma
    return f"{show(node.value, ATOM)}[{text}]", ATOM


def _slice(node: ast.Slice) -> Printed:
    bounds = [node.lower, node.upper, *([node.step] if node.step else [])]
    return ":".join(show(bound, TEST) if bound else "" for bound in bounds), ATOM


def _formatted(node: ast.JoinedStr) -> Printed:
    # Before Python 3.12 the code in the braces may not hold the string's own quote.
    code = _code_in(node)
    quotes = [quote for quote in QUOTES if quote not in code] or QUOTES
    return min((f"f{quote}{_template(node, quote)}{quote}" for quote in quotes), key=len), ATOM


def _code_in(part: ast.expr | None) -> str:
    match part:
        case ast.JoinedStr(values):
            return "".join(map(_code_in, values))
        case ast.FormattedValue(value, _, spec):
            return show(value) + _code_in(spec)
        case None | ast.Constant():
            return ""
    return show(part)


def _template(node: ast.expr, quote: str) -> str:
    text = ""
    for part in node.values if isinstance(node, ast.JoinedStr) else [node]:
        if isinstance(part, ast.Constant) and isinstance(part.value, str):
            text += escaped(part.value, quote).replace("{", "{{").replace("}", "}}")
        else:  # a rewrite may have put any expression in place of a piece of text
            is_field = isinstance(part, ast.FormattedValue)
            field: Any = part if is_field else ast.FormattedValue(part, -1, None)
            text = _with_field(text, field, quote)
    return text


def _with_field(text: str, field: ast.FormattedValue, quote: str) -> str:
    has_colon = any(isinstance(n, ast.Lambda | ast.NamedExpr) for n in ast.walk(field.value))
    code = show(field.value, ATOM if has_colon else TUPLE)
    conversion = "" if field.conversion < 0 else "!" + chr(field.conversion)
    spec = ":" + _template(field.format_spec, quote) if field.format_spec else ""
    if code.isidentifier() and conversion + spec == "!r" and text.endswith(code + "="):
        return text.removesuffix(code + "=") + "{" + code + "=}"
    return text + "{" + " " * code.startswith("{") + code + conversion + spec + "}"


_FORMS: dict[type[ast.AST], Callable[[Any], Printed]] = {
    ast.Name: lambda node: (node.id, ATOM),
    ast.Constant: lambda node: (constant(node.value), ATOM),
    Bracketed: lambda node: (f"({show(node.value)})", ATOM),
    ast.BinOp: _binary,
    ast.UnaryOp: _unary,
    ast.BoolOp: _boolean,
    ast.Compare: _comparison,
    ast.IfExp: _conditional,
    ast.Tuple: _tuple,
    ast.Dict: _dictionary,
    ast.Attribute: _attribute,
    ast.Subscript: _subscript,
    ast.Slice: _slice,
    ast.JoinedStr: _formatted,
    ast.FormattedValue: lambda node: (_with_field("", node, '"'), ATOM),
    ast.Call: lambda node: (show(node.func, ATOM) + arguments(node.args, node.keywords), ATOM),
    ast.List: lambda node: (f"[{listed(node.elts)}]", ATOM),
    ast.Set: lambda node: ("{" + listed(node.elts) + "}", ATOM),
    ast.Starred: lambda node: ("*" + show(node.value, BIT_OR), ATOM),
    ast.NamedExpr: lambda node: (f"{show(node.target)}:={show(node.value, TEST)}", WALRUS),
    ast.Await: lambda node: (glue("await", show(node.value, ATOM)), AWAIT),
    ast.Yield: lambda node: (glue("yield", show_bare(node.value) if node.value else ""), YIELD),
    ast.YieldFrom: lambda node: (glue("yield from", show(node.value, TEST)), YIELD),
    ast.Lambda: lambda node: (
        glue("lambda", parameters(node.args), ":", show(node.body, TEST)),
        TEST,
    ),
    ast.ListComp: lambda node: _comprehension("[]", show(node.elt, WALRUS), node.generators),
    ast.SetComp: lambda node: _comprehension("{}", show(node.elt, WALRUS), node.generators),
    ast.GeneratorExp: lambda node: _comprehension("()", show(node.elt, WALRUS), node.generators),
    ast.DictComp: lambda node: _comprehension(
        "{}", f"{show(node.key, TEST)}:{show(node.value, TEST)}", node.generators
    ),
}
