"""Giving every variable the shortest name that its scope allows."""

import ast
import builtins
import keyword
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count, islice, product
from string import ascii_letters
from typing import Any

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
class _Scope:
    node: ast.AST
    parent: "_Scope | None"
    bound: set[str] = field(default_factory=set)
    declared: dict[str, type[ast.AST]] = field(default_factory=dict)

    def path_to_owner(self, name: str) -> list["_Scope"]:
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


@dataclass
class _Variable:
    spellers: list[Any] = field(default_factory=list)  # each writes the new name in one place
    reach: set[_Scope] = field(default_factory=set)


class _Survey:
    """Every place where a name stands. The tree is the survey's own, to be changed in place."""

    def __init__(self, text: str) -> None:
        self.tree = parse(text)
        self.places: list[tuple[_Scope, str, Any]] = []
        self.fixed: set[str] = set()
        self.quoted: list[tuple[ast.Constant, ast.Module]] = []
        self.opaque = False
        self._visit(self.tree, _Scope(self.tree, None))

    def _visit(self, node: ast.AST, scope: _Scope) -> None:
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

    def _enter(self, node: ast.AST, outer: _Scope) -> None:
        inner = _Scope(node, outer)
        for slot, _, child in parts(node):
            if isinstance(child, ast.arguments | ast.comprehension):
                self._note(child, inner)
                is_first = slot == "args" or child is node.generators[0]  # type: ignore[attr-defined]
                for part, _, item in parts(child):
                    early = is_first and part in ("iter", "defaults", "kw_defaults")
                    self._visit(item, outer if early else inner)
            else:
                self._visit(child, inner if slot in ("body", "elt", "key", "value") else outer)

    def _note(self, node: ast.AST, scope: _Scope) -> None:
        owner = scope
        while isinstance(node, ast.NamedExpr) and isinstance(owner.node, COMPREHENSIONS):
            owner = owner.parent or owner
        owner.bound.update(bound_by(node))
        self.opaque |= not is_known(node)
        match node:
            case ast.Global(names) | ast.Nonlocal(names):
                scope.declared |= dict.fromkeys(names, type(node))
                for index, name in enumerate(names):
                    self.places.append((scope, name, partial(names.__setitem__, index)))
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
                self.places.append((scope, spelled, partial(setattr, node, slot)))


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
    survey = _Survey(text)
    if survey.opaque:
        return None
    variables, fixed = _variables(survey, keep)
    names = islice(short_names(fixed), len(variables))
    given: dict[str, set[_Scope]] = {name: set() for name in names}
    times: Counter[str] = Counter()
    for variable in sorted(variables, key=lambda each: -len(each.spellers)):
        free = (name for name, reach in given.items() if reach.isdisjoint(variable.reach))
        name = min(free, key=lambda each: (len(each), times[each]))
        given[name] |= variable.reach
        times[name] += 1
        for spell in variable.spellers:
            spell(name)
    for string, code in survey.quoted:
        ending = str(string.value)[-1:]
        string.value = source(code) + ending * (ending in ";\n")
    return survey.tree


def _variables(survey: _Survey, keep: Collection[str]) -> tuple[list[_Variable], set[str]]:
    """The variables that may be renamed, and the names that stay as they are."""
    keywords = {node.arg for node in ast.walk(survey.tree) if isinstance(node, ast.keyword)}
    variables: dict[tuple[_Scope, str], _Variable] = {}
    fixed: set[str] = set()
    for scope, name, spell in survey.places:
        path = scope.path_to_owner(name)
        owner = path[-1]
        if name in survey.fixed or _must_stay(name, owner, keep, keywords):
            fixed.add(name)
        else:
            variable = variables.setdefault((owner, name), _Variable())
            variable.spellers.append(spell)
            variable.reach.update(path)
    return list(variables.values()), fixed | survey.fixed


def _must_stay(name: str, owner: _Scope, keep: Collection[str], keywords: set[Any]) -> bool:
    if owner.parent is None:
        # A module may read a builtin before it takes the name over, as in `input = input()`.
        is_special = name in keep or name.startswith("__") or hasattr(builtins, name)
        return is_special or name not in owner.bound
    passed_by_name = name in keywords and name in bindings(getattr(owner.node, "args", []))
    return passed_by_name or isinstance(owner.node, ast.ClassDef)
