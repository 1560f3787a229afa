"""The values that a program's puzzling pieces take, as it runs on some inputs."""

import ast
import reprlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from golfkit.course.challenge import Challenge
from golfkit.errors import GolfError
from golfkit.explaining.layout import flat
from golfkit.formats.case import Input
from golfkit.shorten.evidence.probes import is_value
from golfkit.shorten.evidence.sieve import Sample, warm_sieve
from golfkit.shorten.evidence.watching import MOST_WATCHED, Sighting, sightings
from golfkit.syntax import printer
from golfkit.syntax.tree import Site, children, holds, sites

SECONDS = 0.5  # for all the runs together
MOST_SHOWN, MOST_INPUTS, LONGEST_INPUT, WIDTH = 8, 3, 14, 72
_OPERATIONS = (ast.BinOp, ast.UnaryOp, ast.Compare)
_PRINTABLE = frozenset([10, *range(32, 127)])

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = _brief.maxlong = 26
_brief.maxlist = _brief.maxtuple = _brief.maxset = 5
_brief.maxlevel = 2


def values_in(
    tree: ast.Module, challenge: Challenge, inputs: Sequence[Input]
) -> dict[ast.AST, tuple[str, str]]:
    """For each puzzling piece that ran: its code, and some of its values."""
    puzzles = [site for site in sites(Site(tree)) if is_value(site) and _is_puzzle(site)]
    parts = [site for each in puzzles for site in _inputs(each) if is_value(site)]
    watched = [*{site.value: site for site in puzzles + parts}.values()][:MOST_WATCHED]
    if not watched:
        return {}
    found: list[Sighting] = []
    with suppress(GolfError), warm_sieve(challenge, depends_on_source=False) as sieve:
        sieve.preload(printer.source(tree))
        sieve.load([Sample(each, None, 0, 0) for each in inputs])
        order = [*range(len(inputs))]
        observe = partial(sieve.observe, order=order, limit=SECONDS)
        found = sightings(Site(tree), observe, watched)
    has_bytes = any(_is_of_bytes(node) for node in ast.walk(tree))
    wanted = (each for each in found if _is_puzzle(each.site) and _says_much(each))
    return {each.site.value: _described(each, has_bytes=has_bytes) for each in wanted}


def _says_much(seen: Sighting) -> bool:
    """Long lists and texts that are only put together do not."""
    is_joined = isinstance(seen.site.value, ast.BinOp) and type(seen.scenes[0][0]) in (list, str)
    return not is_joined or min(len(repr(each[0])) for each in seen.scenes) <= LONGEST_INPUT


def _is_of_bytes(node: ast.AST) -> bool:
    value = getattr(node, "value", None) if isinstance(node, ast.Constant) else None
    return type(value) is bytes or value == "rb" or getattr(node, "attr", "") == "encode"


def _is_puzzle(site: Site) -> bool:
    """The whole of a sum with several operators, a look-up in a string, or a value of `:=`."""
    node, outer = site.value, site.parent and site.parent.value
    if isinstance(outer, ast.Expr):
        return False
    if isinstance(outer, ast.NamedExpr) and site.field == "value":
        return not isinstance(node, ast.Name | ast.Constant)
    if isinstance(node, ast.Subscript):
        is_stepped = bool(getattr(node.slice, "step", None)) and holds(node.slice, ast.BinOp)
        return isinstance(node.value, ast.Constant) or is_stepped
    if _is_remainder(node) and not isinstance(node.left, ast.Name | ast.Constant):
        return not _is_remainder(outer)  # magic numbers mostly end in one
    return _is_small_sum(site) and not (site.parent and _is_small_sum(site.parent))


def _is_remainder(node: object) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod)


def _is_small_sum(site: Site) -> bool:
    """With several operators, on few enough inputs to list."""
    if not isinstance(site.value, _OPERATIONS) or holds(site.value, ast.NamedExpr):
        return False
    inputs = {flat(each.value) for each in _inputs(site)}
    operators = sum(isinstance(each.value, ast.BinOp) for each in _own(site))
    return operators >= 2 and len(inputs) <= MOST_INPUTS


def _own(site: Site) -> Iterator[Site]:
    """It, and what its operators work on."""
    yield site
    if isinstance(site.value, _OPERATIONS):
        yield from (each for child in children(site) for each in _own(child))


def _inputs(site: Site) -> list[Site]:
    if isinstance(site.value, ast.Subscript) and isinstance(site.value.value, ast.Constant):
        _, index = children(site)
        starts = children(index) if isinstance(index.value, ast.Slice) else [index]
        leaves = (each for start in starts for each in _own(start))
    else:
        leaves = (each for each in _own(site) if each is not site)
    return [each for each in leaves if not isinstance(each.value, (ast.Constant, *_OPERATIONS))]


def _described(seen: Sighting, *, has_bytes: bool) -> tuple[str, str]:
    keys = _keys(seen)
    rows = {tuple(repr(e[key]) for key in (*keys.values(), 0)): e for e in seen.scenes}
    # A new result says more than a new input does.
    firsts = [*{repr(scene[0]): scene for scene in reversed(rows.values())}.values()][::-1]
    scenes = [*firsts, *(each for each in rows.values() if each not in firsts)][:MOST_SHOWN]
    if len(keys) == 1:
        with suppress(TypeError):
            scenes.sort(key=lambda scene: scene[min(keys.values())])
    cells = [_cell(scene, keys, has_bytes=has_bytes) for scene in scenes]
    while cells[1:] and len(", ".join(cells)) > WIDTH:
        cells.pop()
    heading = f"by {', '.join(keys)}: " if keys else "takes "
    return _code(seen.site), heading + ", ".join(cells) + ", …" * (len(cells) < len(rows))


def _code(site: Site) -> str:
    outer = site.parent and site.parent.value
    return outer.target.id if isinstance(outer, ast.NamedExpr) else flat(site.value)


def _label(node: ast.AST) -> str:
    return f"the new {node.target.id}" if isinstance(node, ast.NamedExpr) else flat(node)


def _keys(seen: Sighting) -> dict[str, Any]:
    """Where a scene has each input, by its code; none, unless all are short."""
    nodes = [each.value for each in _inputs(seen.site)]
    keys = {_label(e): seen.parts.index(e) + 1 if e in seen.parts else -1 for e in nodes[::-1]}
    keys = dict(reversed(keys.items()))
    values = [scene.get(key) for scene in seen.scenes for key in keys.values()]
    is_brief = all(each is not None and len(repr(each)) <= LONGEST_INPUT for each in values)
    is_brief &= len(keys) <= MOST_INPUTS
    return keys if is_brief and len("".join(keys)) < 2 * LONGEST_INPUT else {}


def _cell(scene: dict[Any, Any], keys: dict[str, Any], *, has_bytes: bool) -> str:
    inputs = [scene[key] for key in keys.values()]
    if has_bytes and len(inputs) == 1 and type(inputs[0]) is int and inputs[0] in _PRINTABLE:
        return f"{inputs[0]} {chr(inputs[0])!r} → {_brief.repr(scene[0])}"
    given = " ".join(map(repr, inputs))
    return f"{given} → " * bool(inputs) + _brief.repr(scene[0])
