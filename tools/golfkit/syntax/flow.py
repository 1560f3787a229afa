"""The order in which one function, or the module, may read and write its names."""

import ast
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from golfkit.syntax.tree import COMPREHENSIONS, holds, parts

# Each is done with a generator by the time that it returns.
_CONSUMERS = frozenset({"all", "any", "list", "max", "min", "set", "sorted", "sum", "tuple"})
_IN_ORDER = (ast.Expr, ast.Return, ast.Raise, ast.Pass, ast.Import, ast.ImportFrom)
_DECLARATIONS = (ast.Global, ast.Nonlocal)


@dataclass(eq=False)
class NameUse:
    """A read or a write of the name at a node, or a mere meeting of ways."""

    before: list["NameUse"]
    node: ast.AST | None = None
    writes: bool = False


@dataclass
class _Loop:
    head: NameUse
    breaks: list[NameUse] = field(default_factory=list)


class _Unfollowable(Exception):
    """A statement such as `try`, which may jump from anywhere."""


class Flow:
    """It has every way that a run can take, and some that none can."""

    def __init__(self, frame: ast.AST, shadowed: Collection[str]) -> None:
        self.steps: list[NameUse] = []
        self.scopes = {frame}  # with the comprehensions that run on the spot
        self._consumers = _CONSUMERS.difference(shadowed)
        self._last: list[NameUse] = []
        self._loops: list[_Loop] = []
        if isinstance(frame, ast.GeneratorExp):
            self._clauses(frame.generators, [frame.elt])
            return
        for *_, node in parts(frame.args) if hasattr(frame, "args") else ():
            if isinstance(node, ast.arg):
                self._step(node, writes=True)
        self._follow(child for slot, _, child in parts(frame) if slot == "body")

    def _step(self, node: ast.AST | None = None, *, writes: bool = False) -> NameUse:
        self.steps.append(step := NameUse([*self._last], node, writes))
        self._last = [step]
        return step

    def _follow(self, nodes: Iterable[ast.AST]) -> None:
        for node in nodes:
            if isinstance(node, ast.stmt):
                self._statement(node)
            else:
                self._expression(node)

    def _either(self, *ways: Iterable[ast.AST]) -> None:
        fork, ends = self._step(), []
        for way in ways:
            self._last = [fork]
            self._follow(way)
            ends += self._last
        self._last = ends

    def _until_any(self, nodes: Iterable[ast.AST]) -> None:
        """Follow the nodes, with a way out after each."""
        ends = []
        for node in nodes:
            self._follow([node])
            ends += self._last
        self._last = ends

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign(targets, value):
                self._follow([value, *targets])
            case ast.AugAssign(ast.Name() as target, _, value):
                self._step(target)
                self._follow([value, target])
            case ast.If(test, body, orelse):
                self._follow([test])
                self._either(body, orelse)
            case ast.For(target, source, body, orelse):
                self._follow([source])
                self._loop([], [target, *body], orelse)
            case ast.While(test, body, orelse):
                self._loop([test], body, orelse)
            case ast.Break():
                self._loops[-1].breaks += self._last
            case ast.Continue():
                self._loops[-1].head.before += self._last
            case ast.FunctionDef():
                self._follow([*node.decorator_list, *_defaults(node.args)])
                self._step(node, writes=True)
            case _ if isinstance(node, (ast.AugAssign, *_IN_ORDER, *_DECLARATIONS)):
                self._follow(child for *_, child in parts(node))
            case _:
                raise _Unfollowable

    def _loop(self, test: list[ast.expr], body: Iterable[ast.AST], orelse: list[ast.stmt]) -> None:
        self._loops.append(loop := _Loop(self._step()))
        self._follow(test)
        done = self._last
        self._follow(body)
        self._loops.pop()
        loop.head.before += self._last
        self._last = done
        self._follow(orelse)
        self._last = self._last + loop.breaks

    def _expression(self, node: ast.AST) -> None:
        match node:
            case ast.Name(_, context):
                self._step(node, writes=isinstance(context, ast.Store))
            case ast.NamedExpr(target, value):
                self._follow([value, target])
            case ast.IfExp(test, body, orelse):
                self._follow([test])
                self._either([body], [orelse])
            case ast.BoolOp() | ast.Compare():
                self._until_any(child for *_, child in parts(node))
            case ast.Dict(keys, values):
                self._follow(filter(None, sum(zip(keys, values, strict=True), ())))
            case ast.Lambda(parameters):
                self._follow(_defaults(parameters))
            case ast.Call(function, [ast.GeneratorExp() as first, *rest]) if self._consumes(node):
                self._follow([function, *rest, *node.keywords])
                self._on_the_spot(first)
            case ast.GeneratorExp(_, clauses):
                self._follow([clauses[0].iter])
            case _ if isinstance(node, COMPREHENSIONS):
                self._on_the_spot(node)
            case _:
                self._follow(child for *_, child in parts(node))

    def _consumes(self, call: ast.Call) -> bool:
        match call.func:
            case ast.Name(name) if name in self._consumers:
                return len(call.args + call.keywords) == 1 or not holds(call, ast.NamedExpr)
        return False

    def _on_the_spot(
        self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
    ) -> None:
        self.scopes.add(node)
        self._follow([node.generators[0].iter])
        results = [child for slot, _, child in parts(node) if slot != "generators"]
        self._clauses(node.generators, results)

    def _clauses(self, clauses: list[ast.comprehension], results: list[ast.AST]) -> None:
        """The first clause's source has been followed already."""
        head = self._step()
        self._follow([clauses[0].target])
        for condition in clauses[0].ifs:
            self._follow([condition])
            head.before += self._last
        if clauses[1:]:
            self._follow([clauses[1].iter])
            self._clauses(clauses[1:], results)
        else:
            self._follow(results)
        head.before += self._last
        self._last = [head]


def _defaults(parameters: ast.arguments) -> list[ast.expr]:
    return [*parameters.defaults, *filter(None, parameters.kw_defaults)]


def flows(tree: ast.Module, shadowed: Collection[str]) -> Iterator[Flow]:
    """One for each part that runs in its own time, where its statements can be followed."""
    followed: set[ast.AST] = set()
    for node in ast.walk(tree):
        is_frame = isinstance(node, ast.Module | ast.FunctionDef | ast.Lambda | ast.GeneratorExp)
        if is_frame and node not in followed:
            with suppress(_Unfollowable):
                flow = Flow(node, shadowed)
                followed |= flow.scopes
                yield flow
