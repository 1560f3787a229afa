"""What a piece of code may read, write, call or raise, and so what may move past what.

`effects(code)` tells what can be seen in the code itself. Whether that is the whole story depends
on the rest of the program, which may rebind `len` or define its own `+`: ask its `Setting`.
"""

import ast
from collections.abc import Iterator
from enum import IntFlag
from functools import reduce
from operator import or_
from typing import NamedTuple

from golfkit.syntax.names import Part, bound_by
from golfkit.syntax.tree import parts


class Action(IntFlag):
    LOOKS = 1  # into a value, as an operator or an index does; so it may raise, too
    ITERATES = 2  # which uses an iterator up, and runs a generator's code
    CHANGES = 4  # an object in place, or the standard streams
    UNKNOWN = 8  # it runs code that is not in sight


class Effects(NamedTuple):
    reads: frozenset[str] = frozenset()  # every name that it mentions
    writes: frozenset[str] = frozenset()  # the names that it binds
    changes: frozenset[str] = frozenset()  # those whose values it is seen to change in place
    calls: frozenset[str] = frozenset()  # the names that it calls, taken to be the built-ins
    actions: int = 0


_LOOKING, _ITERATING = Action.LOOKS.value, (Action.LOOKS | Action.ITERATES).value
_CHANGING, _UNKNOWN = _ITERATING | Action.CHANGES.value, _ITERATING | Action.UNKNOWN.value

_FUNCTIONS = {
    **dict.fromkeys(("abs", "bin", "bool", "chr", "divmod", "float", "hex", "int"), _LOOKING),
    **dict.fromkeys(("isinstance", "len", "ord", "pow", "range", "round", "str"), _LOOKING),
    **dict.fromkeys(("all", "any", "enumerate", "list", "max", "min", "set"), _ITERATING),
    **dict.fromkeys(("reversed", "sorted", "sum", "tuple", "zip"), _ITERATING),
    **dict.fromkeys(("input", "open", "print"), _LOOKING | Action.CHANGES.value),
    "next": _CHANGING,
    **dict.fromkeys(("exec", "exit", "quit"), _CHANGING | _UNKNOWN),
}
PURE_FUNCTIONS = frozenset(name for name, does in _FUNCTIONS.items() if does <= _ITERATING)
_METHODS = {
    **dict.fromkeys(("count", "endswith", "find", "get", "index", "lower", "replace"), _LOOKING),
    **dict.fromkeys(("split", "splitlines", "startswith", "strip", "upper"), _LOOKING),
    "join": _ITERATING,
    **dict.fromkeys(("add", "append", "appendleft", "clear", "discard", "extend"), _CHANGING),
    **dict.fromkeys(("insert", "pop", "popitem", "popleft", "read", "readline"), _CHANGING),
    **dict.fromkeys(("remove", "reverse", "setdefault", "sort", "update"), _CHANGING),
}
_INERT = (
    *(ast.Name, ast.Constant, ast.Slice, ast.NamedExpr, ast.Lambda, ast.arguments, ast.arg),
    *(ast.Tuple, ast.List, ast.Expr, ast.Pass),
)
_OPERATIONS = (
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.IfExp, ast.Subscript, ast.Attribute, ast.If),
    *(ast.JoinedStr, ast.FormattedValue, ast.Set, ast.Dict, ast.keyword),
)
_LOOPS = (ast.Starred, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def effects(part: Part) -> Effects:
    """The body of a lambda or a def counts as run. Nodes never change, so the answer is kept."""
    if not isinstance(part, ast.AST):
        return _together([*map(effects, part)])
    found: Effects | None = part.__dict__.get("effects")
    if found is None:
        inner = [effects(child) for *_, child in parts(part)]
        found = part.__dict__["effects"] = _together([_own(part), *inner])
    return found


def altered(part: Part) -> frozenset[str]:
    """The names that it binds, or whose values it is seen to change."""
    found = effects(part)
    return found.writes | found.changes


def is_seen_to_act(part: Part) -> bool:
    """Whether it visibly binds a name, changes a value, reads input or prints.

    A function that it calls may still do so, so this serves only rewrites that inputs test.
    """
    found = effects(part)
    return bool(found.writes or found.actions & Action.CHANGES)


def _together(several: list[Effects]) -> Effects:
    if len(several) == 1:
        return several[0]
    return Effects(*(reduce(or_, column) for column in zip(Effects(), *several, strict=True)))


def _own(node: ast.AST) -> Effects:
    """Of the node alone, without its parts."""
    if isinstance(node, ast.Name):
        return Effects(reads=frozenset([node.id]))
    if isinstance(node, ast.Call):
        return _of_call(node)
    # A comprehension's variables and a function's parameters are their own affair.
    writes = frozenset(() if isinstance(node, ast.comprehension | ast.arg) else bound_by(node))
    targets = getattr(node, "targets", None) or [getattr(node, "target", None)]
    stores = [store for target in targets for store in _stores(target)]
    if isinstance(node, ast.AugAssign):  # `+=` changes a list in place
        stores.append(node.target)
    changes = frozenset(name for store in stores for name in _root(store))
    unpacks = any(isinstance(target, ast.Tuple | ast.List) for target in targets)
    actions = _action(node) | _CHANGING * bool(stores) | _ITERATING * unpacks
    return Effects(writes=writes, changes=changes, actions=actions)


def _action(node: ast.AST) -> int:
    if isinstance(node, ast.Compare):
        searches = any(isinstance(each, ast.In | ast.NotIn) for each in node.ops)
        return _ITERATING if searches else _LOOKING
    if isinstance(node, (*_INERT, ast.Assign)):
        return 0
    if isinstance(node, (*_LOOPS, ast.comprehension, ast.AugAssign, ast.For)):
        return _ITERATING
    return _LOOKING if isinstance(node, _OPERATIONS) else _UNKNOWN


def _of_call(call: ast.Call) -> Effects:
    hidden = _UNKNOWN * any(each.arg in ("key", "file", None) for each in call.keywords)
    match call.func:
        case ast.Name(name):
            return Effects(calls=frozenset([name]), actions=_FUNCTIONS.get(name, _UNKNOWN) | hidden)
        case ast.Attribute(owner, method) if method in _METHODS:
            changes = _root(owner) if _METHODS[method] & Action.CHANGES else []
            return Effects(changes=frozenset(changes), actions=_METHODS[method] | hidden)
    return Effects(actions=_UNKNOWN)


def _stores(target: ast.expr | None) -> Iterator[ast.expr]:
    """The items and attributes that an assignment to this target sets."""
    match target:
        case ast.Subscript() | ast.Attribute():
            yield target
        case ast.Starred(inner):
            yield from _stores(inner)
        case ast.Tuple(items) | ast.List(items):
            yield from (store for item in items for store in _stores(item))


def _root(place: ast.expr) -> list[str]:
    """The `a` of `a[i].b`."""
    while isinstance(place, ast.Subscript | ast.Attribute):
        place = place.value
    return [place.id] if isinstance(place, ast.Name) else []
