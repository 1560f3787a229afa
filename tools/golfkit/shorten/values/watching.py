"""A program with a watch on each expression, and what the watches saw."""

import ast
import marshal
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from golfkit.syntax import printer
from golfkit.syntax.names import bindings, has_effect
from golfkit.syntax.tree import (
    COMPREHENSIONS,
    Site,
    holds,
    identifiers,
    name,
    nodes,
    parts,
    sites,
    with_part,
)

Observe = Callable[[str, list[list[int]]], list[Any]]  # a watched program, and each watch's parts

MOST_PARTS, MOST_VARIABLES, MOST_WATCHED = 10, 16, 200
_UNWATCHED = (
    ast.Constant,
    ast.Starred,
    ast.Slice,
    ast.FormattedValue,
    ast.Lambda,
    ast.GeneratorExp,
)
_CONDITIONAL = (ast.BoolOp, ast.IfExp, ast.Compare)


@dataclass
class Sighting:
    site: Site
    parts: list[ast.expr]
    rows: dict[tuple[int | None, ...], int]  # its value, then its parts'; and how often
    _scenes: list[dict[int | str, bytes]]

    @cached_property
    def scenes(self) -> list[dict[int | str, Any]]:
        """Its own value is under 0, its parts' under 1 and up, and variables under their names."""
        return [
            {key: marshal.loads(data) for key, data in scene.items()}
            for scene in self._scenes
            if 0 in scene
        ]


def sightings(root: Site, observe: Observe) -> list[Sighting]:
    watched = [site for site in sites(root) if _is_watched(site)]
    if len(watched) > MOST_WATCHED:
        return []
    watcher = _Watcher(root.value, [site.value for site in watched])
    numbers = [[watcher.numbers[part] for part in watcher.parts[each.value]] for each in watched]
    notes = observe(printer.source(watcher.watching(root.value)), numbers)
    pairs = zip(watched, notes, strict=False)
    return [Sighting(site, watcher.parts[site.value], *note) for site, note in pairs if note[0]]


def _is_watched(site: Site) -> bool:
    node, owner = site.value, site.parent and site.parent.value
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    has_room = site.field not in ("func", "format_spec", "annotation", "returns")
    holds_slices = (
        isinstance(node, ast.Tuple) and holds(node.elts, ast.Slice) and site.field == "slice"
    )
    is_pattern = any(isinstance(each.value, ast.pattern) for each in site.ancestors())
    is_value = isinstance(node, ast.expr) and not isinstance(node, _UNWATCHED)
    return is_value and is_read and has_room and not (holds_slices or is_pattern or owner is None)


class _Watcher:
    def __init__(self, tree: ast.Module, watched: list[ast.expr]) -> None:
        self.numbers = {node: number for number, node in enumerate(watched)}
        self.parts = {node: [*self._parts(node)][:MOST_PARTS] for node in watched}
        self._own = {*bindings(tree)}
        variables = sorted(self._own, key=lambda each: (len(each), each))[:MOST_VARIABLES]
        self._scope = _thunk(ast.Tuple([*map(name, variables)], ast.Load()))

    def _parts(self, node: ast.AST) -> Iterator[ast.expr]:
        """The watched expressions that are worked out once for it, the outermost first."""
        level = [node]
        while level := [
            child
            for each in level
            if not isinstance(each, (ast.Lambda, *COMPREHENSIONS))
            for *_, child in parts(each)
        ]:
            yield from (each for each in level if each in self.numbers)

    def watching(self, node: Any) -> Any:
        new = node
        for field, index, child in parts(node):
            new = with_part(new, field, index, self.watching(child))
        if node not in self.numbers:
            return new
        arguments = [ast.Constant(self.numbers[node]), ast.Call(name("__now__"), [], []), new]
        if isinstance(node, ast.Name):
            return ast.Call(name("__seen__"), arguments, [])
        late = [
            ast.keyword(f"_{self.numbers[part]}", _thunk(part))
            for part in self.parts[node]
            if holds(node, *_CONDITIONAL) and self._is_harmless(part)
        ]
        return ast.Call(name("__seen__"), [*arguments, self._scope], late)

    def _is_harmless(self, part: ast.expr) -> bool:
        """Whether it can be worked out once more without the program's noticing."""
        called = [each.func for each in nodes(part) if isinstance(each, ast.Call)]
        calls_own = any(identifiers(each) & self._own for each in called if type(each) is ast.Name)
        is_dynamic = identifiers(part) & {"eval", "exec", "map", "next"}
        return not (has_effect(part) or calls_own or is_dynamic)


def _thunk(body: ast.expr) -> ast.expr:
    return ast.Lambda(ast.arguments([], [], None, [], [], None, []), body)
