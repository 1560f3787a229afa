"""What can be proved of a program's expressions, where each variable has a name of its own."""

import ast
import builtins
from collections import Counter
from collections.abc import Collection, Iterator

from golfkit.syntax.names import bindings, mentions
from golfkit.syntax.scopes import REFLECTION
from golfkit.syntax.tree import holds, nodes

# Their values obey the usual laws of each operator, and looking at one never changes it.
USUAL_MODULES = frozenset({"bisect", "functools", "heapq", "itertools", "math", "re", "sys"})
_WHOLE_FUNCTIONS = frozenset({"int", "len", "ord"})
_INERT_FUNCTIONS = _WHOLE_FUNCTIONS | {"abs", "bin", "chr", "range", "str"}
_PURE_FUNCTIONS = _INERT_FUNCTIONS | {"all", "any", "enumerate", "list", "max", "min", "set"}
_PURE_FUNCTIONS |= {"sorted", "sum", "tuple", "zip"}
_PURE_METHODS = frozenset({"count", "find", "get", "index", "join", "split"})
_INERT = (ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.IfExp, ast.Attribute)
_INERT_HOLDERS = (ast.Subscript, ast.Slice, ast.Tuple, ast.List, ast.Set)


class Facts:
    def __init__(self, tree: ast.Module, variables: Collection[str]) -> None:
        self._bound = bindings(tree)
        self.is_usual = all(map(_is_usual, nodes(tree))) and REFLECTION.isdisjoint(mentions(tree))
        self._whole = {*variables}
        while True:
            given = Counter(name for node in nodes(tree) for name in self._given_whole(node))
            whole = {name for name in self._whole if given[name] == self._bound[name]}
            if whole == self._whole:
                break
            self._whole = whole

    def is_builtin(self, name: str) -> bool:
        return name not in self._bound and hasattr(builtins, name)

    def called(self, node: ast.AST) -> str:
        """The builtin that the node calls, if any."""
        match node:
            case ast.Call(ast.Name(name)) if self.is_builtin(name):
                return name
        return ""

    def _given_whole(self, node: ast.AST) -> Iterator[str]:
        """The names to which this node gives a whole number."""
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.NamedExpr(ast.Name(name), value):
                yield from [name] * self.is_whole(value)
            case ast.AugAssign(ast.Name(name) as target, operator, value):
                yield from [name] * self.is_whole(ast.BinOp(target, operator, value))
            case ast.For(ast.Name(name), source) | ast.comprehension(ast.Name(name), source):
                items = source.elts if isinstance(source, ast.Tuple | ast.List) else [source]
                are_whole = items != [source] and all(map(self.is_whole, items))
                yield from [name] * (are_whole or self.called(source) == "range")
            case ast.For(ast.Tuple([ast.Name(name), _]), source) | ast.comprehension(
                ast.Tuple([ast.Name(name), _]), source
            ):
                yield from [name] * (self.called(source) == "enumerate")

    def is_whole(self, node: ast.expr) -> bool:
        """Whether it is an int, unless it fails."""
        match node:
            case ast.Constant(value):
                return type(value) is int
            case ast.Name(name):
                return name in self._whole
            case ast.UnaryOp(ast.Invert()) | ast.BinOp(_, ast.LShift() | ast.RShift()):
                return True
            case ast.UnaryOp(ast.USub(), operand):
                return self.is_whole(operand)
            case ast.BinOp(left, ast.BitAnd() | ast.BitOr() | ast.BitXor(), right):
                return self.is_whole(left) or self.is_whole(right)
            case ast.BinOp(
                left, ast.Add() | ast.Sub() | ast.Mult() | ast.FloorDiv() | ast.Mod(), right
            ):
                return all(isinstance(n, ast.Compare) or self.is_whole(n) for n in (left, right))
        return self.called(node) in _WHOLE_FUNCTIONS

    def is_number(self, node: ast.expr) -> bool:
        match node:
            case ast.Constant(int() | float() | complex()) | ast.Compare() | ast.UnaryOp():
                return True
            case ast.BinOp(_, ast.Div() | ast.FloorDiv() | ast.Pow()):
                return True
            case ast.BinOp(left, ast.Mult(), right):
                return self.is_number(left) and self.is_number(right)
            case ast.BinOp(left, ast.Mod()):
                return self.is_number(left)
            case ast.BinOp(left, _, right) if self.is_number(left) or self.is_number(right):
                return True
        return self.is_whole(node) or self.called(node) == "abs"

    def is_inert(self, node: ast.expr) -> bool:
        """Whether working it out changes nothing, not even an iterator."""
        return all(map(self._is_inert, nodes(node)))

    def _is_inert(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Compare):
            return not any(isinstance(each, ast.In | ast.NotIn) for each in node.ops)
        return isinstance(node, (*_INERT, *_INERT_HOLDERS)) or self.called(node) in _INERT_FUNCTIONS

    def _is_pure(self, node: ast.expr) -> bool:
        """Whether it changes nothing but iterators."""
        calls = (each for each in nodes(node) if isinstance(each, ast.Call))
        loops = (each.target for each in nodes(node) if isinstance(each, ast.comprehension))
        return (
            not holds(node, ast.NamedExpr, ast.Yield, ast.YieldFrom, ast.Await, ast.keyword)
            and not holds([*loops], ast.Subscript, ast.Attribute)
            and all(
                self.called(call) in _PURE_FUNCTIONS
                or getattr(call.func, "attr", "") in _PURE_METHODS
                for call in calls
            )
        )

    def may_swap(self, one: ast.expr, other: ast.expr) -> bool:
        """Whether the order in which two values are worked out cannot matter."""
        if isinstance(one, ast.Constant) or isinstance(other, ast.Constant):
            return True
        is_one_inert = self.is_inert(one) or self.is_inert(other)
        return is_one_inert and self._is_pure(one) and self._is_pure(other)


def _is_usual(node: ast.AST) -> bool:
    match node:
        case ast.Import(aliases):
            return all(each.name in USUAL_MODULES for each in aliases)
        case ast.ImportFrom(module):
            return module in USUAL_MODULES
        case ast.Name(name):
            return name not in ("__import__", "type")
        case ast.Attribute(_, name):
            return not name.startswith("__")
    return not isinstance(node, ast.ClassDef | ast.Try | ast.TryStar)
