"""Which expressions are surely numbers, in a plain program whose variables all differ in name."""

import ast
from collections import Counter
from collections.abc import Collection, Iterator

from golfkit.syntax.names import bindings
from golfkit.syntax.setting import setting_of
from golfkit.syntax.tree import nodes

_WHOLE_FUNCTIONS = frozenset({"int", "len", "ord"})


class Facts:
    def __init__(self, tree: ast.Module, variables: Collection[str]) -> None:
        self._bound = bindings(tree)
        self.setting = setting_of(tree)
        self._variables, self._whole = variables, {*variables}
        while True:
            given = Counter(name for node in nodes(tree) for name in self._given_whole(node))
            whole = {name for name in self._whole if given[name] == self._bound[name]}
            if whole == self._whole:
                break
            self._whole = whole

    def called(self, node: ast.AST) -> str:
        """The builtin that the node calls, if any."""
        match node:
            case ast.Call(ast.Name(name)) if self.setting.is_builtin(name):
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

    def may_swap(self, one: ast.expr, other: ast.expr) -> bool:
        """Unless a variable is read before it is set."""
        return self.setting.may_swap(one, other, self._variables)
