"""What a program's expressions, loops and functions hold as it runs."""

import ast
import marshal
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from golfkit.shorten.evidence.probes import call, is_value, probed
from golfkit.syntax.effects import altered, is_seen_to_act
from golfkit.syntax.names import bindings, leaves, uses
from golfkit.syntax.setting import setting_of
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import COMPREHENSIONS, Site, changed, holds, name, parts, sites

Observe = Callable[[str, list[list[int]]], list[Any]]  # a watched program, and each watch's parts

MOST_PARTS, MOST_VARIABLES, MOST_WATCHED = 12, 16, 200
_UNWATCHED = (ast.Name, ast.Constant, ast.Lambda, ast.GeneratorExp)
_CONDITIONAL = (ast.BoolOp, ast.IfExp, ast.Compare)


@dataclass
class Sighting:
    """An expression; or a loop, whose value is that of `result`; or the body of a function."""

    site: Site
    result: str = ""
    parts: list[ast.expr] = field(default_factory=list)
    # In each, its own value is under 0, its parts' under 1 and up, and variables under their names.
    scenes: list[dict[int | str, Any]] = field(default_factory=list)

    def in_place(self, value: ast.expr) -> Any:
        """The code that gives this value instead."""
        if isinstance(self.site.value, list):
            return [ast.Return(value)]
        return ast.Assign([name(self.result)], value) if self.result else value


def sightings(root: Site, observe: Observe, only: Sequence[Site] = ()) -> list[Sighting]:
    found = [*map(Sighting, only)] or [*filter(None, map(_watch_for, sites(root)))]
    if len(found) > MOST_WATCHED:
        return []
    watcher = _Watcher(root.value, found)
    numbers = [[watcher.numbers[part] for part in each.parts] for each in found]
    for seen, scenes in zip(found, observe(probed(root, watcher.wrap), numbers), strict=False):
        seen.scenes = [{k: marshal.loads(v) for k, v in e.items()} for e in scenes if 0 in e]
    return [each for each in found if each.scenes]


def _watch_for(site: Site) -> Sighting | None:
    node = site.value
    if isinstance(node, ast.For | ast.While) and not leaves(node):
        results = [each for each in altered(node) if _is_read_later(each, site)]
        return Sighting(site, results[0]) if len(results) == 1 else None
    if site.field == "body" and site.parent and isinstance(site.parent.value, ast.FunctionDef):
        return None if isinstance(node[0], ast.Return) else Sighting(site)
    is_watched = is_value(site) and site.field != "func" and not isinstance(node, _UNWATCHED)
    return Sighting(site) if is_watched else None


def _is_read_later(variable: str, site: Site) -> bool:
    return any(
        uses(each.parent.value[each.index + 1 :], variable)
        for each in (site, *site.ancestors())
        if each.parent and isinstance(each.parent.value, list) and each.index is not None
    )


class _Watcher:
    def __init__(self, tree: ast.Module, watched: list[Sighting]) -> None:
        self._watched, self._setting = watched, setting_of(tree)
        # A function's body is known by the function.
        owners = (e.site.parent if isinstance(e.site.value, list) else e.site for e in watched)
        self.numbers = {site.value: number for number, site in enumerate(owners) if site}
        for each in watched:
            if isinstance(each.site.value, ast.expr):
                each.parts = [*self._parts(each.site.value)][:MOST_PARTS]
        variables = sorted({*bindings(tree)} - {"*"}, key=lambda e: (len(e), e))[:MOST_VARIABLES]
        self._scope = expression("lambda: A", A=ast.Tuple([*map(name, variables)]))

    def _parts(self, node: ast.AST) -> Iterator[ast.expr]:
        """The watched expressions that are worked out once for it, the outermost first."""
        level = [node]
        while level := [
            child
            for each in level
            if not isinstance(each, (ast.Lambda, *COMPREHENSIONS))
            for *_, child in parts(each)
        ]:
            yield from (e for e in level if isinstance(e, ast.expr) and e in self.numbers)

    def wrap(self, site: Site, new: Any) -> Any:
        if isinstance(new, ast.Return) and new.value:
            owners = (e.value for e in site.ancestors() if isinstance(e.value, ast.FunctionDef))
            number = self.numbers.get(next(owners, new))
            return new if number is None else ast.Return(_seen_since_copy(number, new.value))
        if (number := self.numbers.get(site.value)) is None:
            return new
        if isinstance(new, ast.expr):
            return self._watched_value(number, site.value, new)
        copy = ast.Assign([name(f"__at{number}__")], call("__copy__", number, self._scope))
        if isinstance(new, ast.FunctionDef):
            return changed(new, body=[copy, *new.body])
        return [copy, new, ast.Expr(_seen_since_copy(number, name(self._watched[number].result)))]

    def _watched_value(self, number: int, node: ast.expr, new: ast.expr) -> ast.expr:
        # A part that was passed over is worked out afterwards, if the program cannot notice.
        late = {
            f"_{self.numbers[part]}": expression("lambda: A", A=part)
            for part in self._watched[number].parts
            if holds(node, *_CONDITIONAL)
            and not (is_seen_to_act(part) or self._setting.is_unknown(part))
        }
        return call("__seen__", number, call("__now__"), new, self._scope, **late)


def _seen_since_copy(number: int, value: ast.expr) -> ast.expr:
    return call("__seen__", number, 0, value, name(f"__at{number}__"))
