"""Giving every variable the shortest name that its scope allows."""

import ast
import builtins
import keyword
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count, islice, product
from string import ascii_letters
from typing import Any, NamedTuple

from golfkit.syntax.expressions import is_known
from golfkit.syntax.names import bindings, bound_by
from golfkit.syntax.printer import source
from golfkit.syntax.tree import COMPREHENSIONS, FUNCTIONS, parse, parts

REFLECTION = frozenset({"dir", "eval", "exec", "globals", "locals", "vars", "__dict__"})


def short_names(taken: Collection[str]) -> Iterator[str]:
    """Names that are not taken, shortest first."""
    for length in count(1):
        for name in map("".join, product(ascii_letters + "_", repeat=length)):
            if name not in taken and not keyword.iskeyword(name) and not hasattr(builtins, name):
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


class Place(NamedTuple):
    scope: Scope
    name: str
    node: ast.AST
    spell: Callable[[str], None]  # writes another name there


@dataclass
class _Variable:
    spellers: list[Any] = field(default_factory=list)  # each writes the new name in one place
    reach: set[Scope] = field(default_factory=set)


class Survey:
    """Every place where a name stands. The tree is the survey's own, to be changed in place."""

    def __init__(self, text: str) -> None:
        self.tree = parse(text)
        self.places: list[Place] = []
        self.fixed: set[str] = set()
        self.quoted: list[tuple[ast.Constant, ast.Module]] = []
        self.opaque = False
        self._visit(self.tree, Scope(self.tree, None))
        self.keywords = {n.arg for n in ast.walk(self.tree) if isinstance(n, ast.keyword)}

    def must_stay(self, name: str, owner: Scope, keep: Collection[str]) -> bool:
        """Whether something other than the places relies on this variable's name."""
        if name in self.fixed:
            return True
        if owner.parent is None:
            # A module may read a builtin before it takes the name over, as in `input = input()`.
            is_special = name in keep or name.startswith("__") or hasattr(builtins, name)
            return is_special or name not in owner.bound
        passed_by_name = name in self.keywords and name in bindings(getattr(owner.node, "args", []))
        return passed_by_name or isinstance(owner.node, ast.ClassDef)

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
        match node:
            case ast.Global(names) | ast.Nonlocal(names):
                scope.declared |= dict.fromkeys(names, type(node))
                for index, name in enumerate(names):
                    self.places.append(Place(scope, name, node, partial(names.__setitem__, index)))
            case ast.alias(_, None):
                self.fixed.update(bound_by(node))
            case ast.keyword():
                return
            case ast.Attribute(_, name) | ast.Name(name) if name in REFLECTION:
                self.opaque = True
            case ast.Attribute(_, "__name__" | "__qualname__"):
                self.opaque = True
        for slot in ("asname",) if isinstance(node, ast.alias) else ("id", "arg", "name", "rest"):
            if isinstance(spelled := getattr(node, slot, None), str):
                self.places.append(Place(scope, spelled, node, partial(setattr, node, slot)))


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


def renamed(text: str, keep: Collection[str]) -> ast.Module | None:
    """The program with short names, or None if it looks at its own names as it runs.

    Names are shared between variables only when they run out, so that code can later be moved
    from one scope to another without capture.
    """
    survey = Survey(text)
    if survey.opaque:
        return None
    variables, fixed = _variables(survey, keep)
    names = islice(short_names(fixed), len(variables))
    given: dict[str, set[Scope]] = {name: set() for name in names}
    times: Counter[str] = Counter()
    for variable in sorted(variables, key=lambda each: -len(each.spellers)):
        free = (name for name, reach in given.items() if reach.isdisjoint(variable.reach))
        name = min(free, key=lambda each: (len(each), times[each]))
        given[name] |= variable.reach
        times[name] += 1
        for spell in variable.spellers:
            spell(name)
    return survey.respelled()


def _variables(survey: Survey, keep: Collection[str]) -> tuple[list[_Variable], set[str]]:
    """The variables that may be renamed, and the names that stay as they are."""
    variables: dict[tuple[Scope, str], _Variable] = {}
    fixed: set[str] = set()
    for scope, name, _, spell in survey.places:
        path = scope.path_to_owner(name)
        owner = path[-1]
        if survey.must_stay(name, owner, keep):
            fixed.add(name)
        else:
            variable = variables.setdefault((owner, name), _Variable())
            variable.spellers.append(spell)
            variable.reach.update(path)
    return list(variables.values()), fixed | survey.fixed
