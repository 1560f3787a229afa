"""Every place where a name stands in a program, and the scope that it belongs to."""

import ast
import keyword
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count, product
from string import ascii_letters
from typing import NamedTuple

from golfkit.syntax.expressions import is_known
from golfkit.syntax.names import bindings, bound_by
from golfkit.syntax.printer import source
from golfkit.syntax.setting import BUILTINS, reveals_names, setting_of
from golfkit.syntax.tree import COMPREHENSIONS, FUNCTIONS, parse, parts


def short_names(taken: Collection[str]) -> Iterator[str]:
    """Names that are not taken, shortest first."""
    for length in count(1):
        for name in map("".join, product(ascii_letters + "_", repeat=length)):
            if name not in taken and not keyword.iskeyword(name) and name not in BUILTINS:
                yield name


@dataclass(eq=False)
class Scope:
    node: ast.AST
    parent: "Scope | None"
    bound: set[str] = field(default_factory=set)
    declared: dict[str, type[ast.AST]] = field(default_factory=dict)

    def path_to_owner(self, name: str) -> list["Scope"]:
        """The scopes from this one out to the one whose variable the name means."""
        path = [self]
        is_global = False
        while outer := (scope := path[-1]).parent:
            visible = scope is self or not isinstance(scope.node, ast.ClassDef)
            is_global |= visible and scope.declared.get(name) is ast.Global
            if visible and not is_global and name in scope.bound and name not in scope.declared:
                break
            path.append(outer)
        return path


class Occurrence(NamedTuple):
    scope: Scope
    name: str
    node: ast.AST
    spell: Callable[[str], None]  # writes another name there


def _is_local(node: ast.AST, scope: Scope) -> bool:
    """Whether this is a function's own variable, though it may be named `dir` or `vars`."""
    owner = scope.path_to_owner(node.id)[-1] if isinstance(node, ast.Name) else None
    return owner is not None and not isinstance(owner.node, ast.Module | ast.ClassDef)


class Survey:
    """Every place where a name stands. The tree is the survey's own, to be changed in place."""

    def __init__(self, text: str) -> None:
        self.tree = parse(text)
        self.places: list[Occurrence] = []
        self.fixed: set[str] = set()
        self.quoted: list[tuple[ast.Constant, ast.Module]] = []
        self.setting = setting_of(parse(text))  # of a copy, as what is noted on a node goes stale
        # No variable may be given one of these names. In a pattern, `_` captures nothing.
        has_patterns = any(isinstance(each, ast.Match) for each in ast.walk(self.tree))
        self.barred = self.setting.starred | frozenset("_" * has_patterns)
        self.opaque = self.setting.shadowed == BUILTINS  # by an `import*` of who knows what
        self._revealing: list[tuple[ast.AST, Scope]] = []
        self._visit(self.tree, Scope(self.tree, None))
        self.opaque |= not all(_is_local(node, scope) for node, scope in self._revealing)
        self.keywords = {n.arg for n in ast.walk(self.tree) if isinstance(n, ast.keyword)}

    def must_stay(self, name: str, owner: Scope, keep: Collection[str]) -> bool:
        """Whether something other than the places relies on this variable's name."""
        if name in self.fixed or name.startswith("__"):
            return True
        if owner.parent is None:
            # A module may read a builtin before it takes the name over, as in `input = input()`.
            is_special = name in keep or name in BUILTINS or name in self.setting.starred
            return is_special or name not in owner.bound
        may_be_passed_by_name = name in self.keywords or None in self.keywords  # `f(**named)`
        is_parameter = name in bindings(getattr(owner.node, "args", []))
        return (may_be_passed_by_name and is_parameter) or isinstance(owner.node, ast.ClassDef)

    def respelled(self) -> ast.Module:
        """The tree, once new names are in their places."""
        for string, code in self.quoted:
            ending = str(string.value)[-1:]
            string.value = source(code) + ending * (ending in ";\n")
        return self.tree

    def _visit(self, node: ast.AST, scope: Scope) -> None:
        self._note(node, scope)
        if isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Lambda, *COMPREHENSIONS)):
            self._enter(node, scope)
        elif code := _quoted_code(node):
            self.quoted.append(code)
            # Inside a function, exec assigns to a copy of the variables.
            self.opaque |= bool(scope.parent and bindings(code[1]))
            self._visit(code[1], scope)
            for sibling in ast.iter_child_nodes(node.args[0]):  # type: ignore[attr-defined]
                self._visit(sibling, scope)
        else:
            for *_, child in parts(node):
                self._visit(child, scope)

    def _enter(self, node: ast.AST, outer: Scope) -> None:
        inner = Scope(node, outer)
        for slot, _, child in parts(node):
            if isinstance(child, ast.arguments | ast.comprehension):
                self._note(child, inner)
                is_first = slot == "args" or child is node.generators[0]  # type: ignore[attr-defined]
                for part, _, item in parts(child):
                    early = is_first and part in ("iter", "defaults", "kw_defaults")
                    self._visit(item, outer if early else inner)
            else:
                self._visit(child, inner if slot in ("body", "elt", "key", "value") else outer)

    def _note(self, node: ast.AST, scope: Scope) -> None:
        owner = scope
        while isinstance(node, ast.NamedExpr) and isinstance(owner.node, COMPREHENSIONS):
            owner = owner.parent or owner
        owner.bound.update(bound_by(node))
        self.opaque |= not is_known(node)
        self._revealing += [(node, scope)] * reveals_names(node)
        match node:
            case ast.Global(names) | ast.Nonlocal(names):
                scope.declared |= dict.fromkeys(names, type(node))
                for index, name in enumerate(names):
                    self.places.append(
                        Occurrence(scope, name, node, partial(names.__setitem__, index))
                    )
            case ast.alias(_, None):
                self.fixed.update(bound_by(node))
            case ast.keyword():
                return
            case ast.ClassDef(name):  # it shows when an instance is printed
                self.fixed.add(name)
        for slot in ("asname",) if isinstance(node, ast.alias) else ("id", "arg", "name", "rest"):
            if isinstance(spelled := getattr(node, slot, None), str):
                self.places.append(Occurrence(scope, spelled, node, partial(setattr, node, slot)))


def _quoted_code(node: ast.AST) -> tuple[ast.Constant, ast.Module] | None:
    """The string and its tree, if this runs a literal, as in `exec("…" * n)`."""
    match node:
        case ast.Call(ast.Name("exec" | "eval"), [argument], []):
            repeated = isinstance(argument, ast.BinOp) and isinstance(argument.op, ast.Mult)
            for each in ast.iter_child_nodes(argument) if repeated else [argument]:
                if isinstance(each, ast.Constant) and isinstance(each.value, str):
                    try:
                        parse(each.value * 2 if repeated else each.value)
                        whole = not repeated or each.value.endswith((";", "\n"))
                        return (each, parse(each.value)) if whole else None
                    except (SyntaxError, ValueError):
                        return None
    return None
