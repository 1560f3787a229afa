"""What a whole program adds to the effects of its pieces, and the questions that need both.

Each answer is careful: where the code may do anything, nothing moves past it.
"""

import ast
import builtins
from collections.abc import Collection, Iterator
from typing import NamedTuple

from golfkit.syntax.effects import PURE_FUNCTIONS, Action, Effects, effects
from golfkit.syntax.modules import exports, imported
from golfkit.syntax.names import Part, bindings, own_nodes
from golfkit.syntax.tree import FUNCTIONS, holds, identifiers, nodes

BUILTINS = frozenset(dir(builtins)) | {"exit", "quit"}
# Their values obey the usual laws of each operator, and looking at one never changes it.
PLAIN_MODULES = frozenset({"bisect", "functools", "heapq", "itertools", "math", "re", "sys"})

_REVEALING_NAMES = frozenset({"dir", "eval", "exec", "globals", "locals", "vars", "__builtins__"})
_REVEALING_ATTRIBUTES = frozenset(
    {"__annotations__", "__builtins__", "__closure__", "__code__", "__defaults__", "__dict__"}
    | {"__globals__", "__kwdefaults__", "__name__", "__qualname__", "_getframe", "modules"}
)
_REVEALING_MODULES = frozenset({"__main__", "builtins", "gc", "inspect", "timeit", "traceback"})
# The message of each may name a variable or a function.
_REVEALING_ERRORS = frozenset(
    {"AttributeError", "BaseException", "Exception", "NameError", "TypeError", "UnboundLocalError"}
)
_LAZY_MAKERS = frozenset({"filter", "iter", "map"})


class Setting(NamedTuple):
    """It is small and seldom changes, so what rewrites make of a piece can be kept under it."""

    shadowed: frozenset[str]  # built-ins whose names the program binds
    starred: frozenset[str]  # the names that `import*` brings
    rebindable: frozenset[str]  # names that a call may bind anew
    sees_names: bool  # as `eval` and `globals` do
    sees_identity: bool  # as `a is b` does
    has_own_operators: bool  # so that `a+b` or `a[b]` may run any code
    has_lazy_effects: bool  # so that a loop over a generator or a `map` may run any code
    catches: bool  # so that it matters which error comes, and what was done before it
    has_finalisers: bool  # so that it matters when a value is freed

    @property
    def is_plain(self) -> bool:
        """Whether values obey the usual laws, and any error ends the run."""
        return not (self.sees_names or self.has_own_operators or self.catches)

    def is_builtin(self, name: str) -> bool:
        return name in BUILTINS and name not in self.shadowed and not name.startswith("__")

    def is_unknown(self, part: Part) -> bool:
        """Whether it may run code that is not in sight."""
        return bool(self._of(part, ()).actions & Action.UNKNOWN)

    def is_inert(self, value: ast.expr, bound: Collection[str] = ()) -> bool:
        """Whether working it out can neither fail nor do anything. `bound` names have values."""
        found = self._of(value.args if isinstance(value, ast.Lambda) else value, bound)
        return not (found.actions or found.writes)

    def may_swap(self, one: Part, other: Part, bound: Collection[str] = ()) -> bool:
        """Whether it cannot matter which of the two runs first."""
        ours, theirs = self._of(one, bound), self._of(other, bound)
        return not (self._disturbs(ours, theirs) or self._disturbs(theirs, ours))

    def _of(self, part: Part, bound: Collection[str]) -> Effects:
        found = effects(part)
        may_be_unset = (each for each in found.reads - found.writes if each not in bound)
        actions = found.actions | Action.LOOKS * (not all(map(self.is_builtin, may_be_unset)))
        is_unknown = (
            not all(map(self.is_builtin, found.calls))
            or (self.has_own_operators and found.actions)
            or (self.has_lazy_effects and found.actions & Action.ITERATES)
            or (self.has_finalisers and found.writes)
        )
        return found._replace(actions=actions | Action.UNKNOWN * bool(is_unknown))

    def _disturbs(self, one: Effects, other: Effects) -> bool:
        """Whether running the one first can change what the other does, or whether it is run."""
        runs_other_code = other.actions & (Action.UNKNOWN | Action.ITERATES)
        if one.writes and (
            runs_other_code or not one.writes.isdisjoint(other.reads | other.writes)
        ):
            return True
        if one.actions & Action.UNKNOWN and other.reads & self.rebindable:
            return True
        if one.actions & Action.UNKNOWN and self.sees_names and other.reads:
            return True
        if one.actions & (Action.UNKNOWN | Action.CHANGES):
            return bool(other.actions)
        if self.catches and one.actions:
            return bool(other.actions or other.writes)
        return bool(one.actions & other.actions & Action.ITERATES)


def setting_of(tree: ast.Module) -> Setting:
    everything, names = nodes(tree), identifiers(tree)
    modules = {module for node in everything for module in imported(node)}
    stars = [exports(each.module or "") for each in everything if _is_star_import(each)]  # type: ignore[attr-defined]
    starred, bound = frozenset[str]().union(*stars), bindings(tree)
    generators = [each for each in everything if _is_generator(each)]
    has_own_operators = (
        holds(tree, ast.ClassDef) or not modules <= PLAIN_MODULES or "type" in effects(tree).calls
    )
    shadowed = BUILTINS & {*bound, *starred} if all(stars) else BUILTINS
    has_lazy_calls = "itertools" in modules or _maps_unknown_code(everything, shadowed)
    return Setting(
        shadowed=shadowed,
        starred=starred,
        rebindable=frozenset(_rebindable(everything, generators)),
        sees_names=not all(stars) or any(map(reveals_names, everything)),
        sees_identity="id" in names or any(map(_compares_identity, everything)),
        has_own_operators=has_own_operators,
        has_lazy_effects=has_lazy_calls or any(map(_may_act, generators)),
        catches=holds(tree, ast.Try, ast.TryStar, ast.With),
        has_finalisers="__del__" in bound or holds(generators, ast.Try, ast.With),
    )


def reveals_names(node: ast.AST) -> bool:
    """Whether the node may reach a variable, or its name, other than by naming it in code."""
    match node:
        case ast.Name(name):
            return name in _REVEALING_NAMES
        case ast.Attribute(_, name):
            return name in _REVEALING_ATTRIBUTES
        case ast.ExceptHandler(ast.expr() as kinds, str(error), body):
            return bool(identifiers(kinds) & _REVEALING_ERRORS) and error in effects(body).reads
    return not _REVEALING_MODULES.isdisjoint(imported(node))


def _is_star_import(node: ast.AST) -> bool:
    return isinstance(node, ast.ImportFrom) and node.names[0].name == "*"


def _is_generator(node: ast.AST) -> bool:
    if isinstance(node, (*FUNCTIONS, ast.Lambda)):
        pauses = ast.Yield, ast.YieldFrom, ast.Await
        return holds(node, *pauses) and any(isinstance(n, pauses) for n in own_nodes(node.body))
    return isinstance(node, ast.GeneratorExp)


def _may_act(generator: ast.AST) -> bool:
    found = effects(generator)
    return bool(found.writes or found.actions & (Action.CHANGES | Action.UNKNOWN))


def _maps_unknown_code(everything: list[ast.AST], shadowed: frozenset[str]) -> bool:
    """Whether `map` or the like is used with anything but a built-in that only gives a value."""
    harmless = {
        node.func
        for node in everything
        if isinstance(node, ast.Call) and node.args
        if getattr(node.args[0], "id", "") in PURE_FUNCTIONS - shadowed
    }
    return any(getattr(n, "id", "") in _LAZY_MAKERS and n not in harmless for n in everything)


def _rebindable(everything: list[ast.AST], generators: list[ast.AST]) -> Iterator[str]:
    for node in everything:
        if isinstance(node, ast.Global | ast.Nonlocal):
            yield from node.names
    for generator in generators:
        # A function that it made can see its variables change as it is resumed.
        has_closures = holds(nodes(generator)[1:], ast.Lambda, ast.GeneratorExp, *FUNCTIONS)
        yield from bindings(generator) if has_closures else effects(generator).writes


def _compares_identity(node: ast.AST) -> bool:
    if not isinstance(node, ast.Compare):
        return False
    pairs = zip(node.ops, node.comparators, strict=True)
    rights = [right for sign, right in pairs if isinstance(sign, ast.Is | ast.IsNot)]
    return not all(isinstance(each, ast.Constant) and each.value is None for each in rights)
