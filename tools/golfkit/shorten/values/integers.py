"""Arithmetic on whole numbers, done another way by the formula search."""

import ast
from collections.abc import Iterator
from itertools import combinations

from golfkit.errors import GolfError
from golfkit.formula.operators import Binding
from golfkit.formula.search import shortest
from golfkit.formula.table import MOST_VARIABLES, Rules, Table
from golfkit.shorten.values.watching import Sighting
from golfkit.syntax import printer
from golfkit.syntax.expressions import ATOM, show
from golfkit.syntax.names import has_effect
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import Site, name, parse, parts, substituted

MOST_ROWS = 150
SEEN_OFTEN = 3  # a row seen fewer times is a sign of others that were never seen
SHORTEST_SOUGHT = 3

_ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.Compare, ast.BoolOp, ast.IfExp)
_PROBES = dict(
    zip(
        Binding,
        ("A or A", "A and A", "A<A", "A|A", "A^A", "A&A", "A<<A", "A+A", "A*A", "-A", "A**A", "A"),
        strict=True,
    )
)


def formulas(seen: Sighting, seconds: float, *, is_whole: bool) -> Iterator[ast.expr]:
    """Over the parts that the arithmetic starts from, or over all but one of them."""
    is_settled = is_whole or min(seen.rows.values()) >= SEEN_OFTEN
    numbers = {
        part: at
        for at, part in enumerate([seen.site.value, *seen.parts])
        if all(row[at] is not None for row in seen.rows)
    }
    if not is_settled or seen.site.value not in numbers:
        return
    leaves = {printer.text(each): each for each in _leaves(seen.site.value, numbers)}
    if seen.site.value in leaves.values():
        return
    binding, room = _place(seen.site)
    for count in range(max(len(leaves) - 1, 1), min(len(leaves), MOST_VARIABLES) + 1):
        for chosen in combinations(leaves.values(), count):
            variables = dict(zip("abcd", chosen, strict=False))
            extra = {letter: len(show(leaf, ATOM)) - 1 for letter, leaf in variables.items()}
            once = [
                letter for letter in extra if extra[letter] > 1 or has_effect(variables[letter])
            ]
            if (length := room - sum(extra.values())) > SHORTEST_SOUGHT - 2:
                table = _table(seen, {letter: numbers[leaf] for letter, leaf in variables.items()})
                for text in _answers(table, Rules(once=once, binding=binding), seconds, length):
                    yield substituted(parse(text).body[0].value, variables)  # type: ignore[attr-defined]


def _answers(table: Table | None, rules: Rules, seconds: float, length: int) -> list[str]:
    try:
        found = shortest(table, rules, seconds=seconds, shorter_than=length) if table else []
    except GolfError:  # a number is too large
        return []
    return [answer.expression for answer in found]


def _leaves(node: ast.expr, numbers: dict[ast.expr, int]) -> Iterator[ast.expr]:
    children = [child for *_, child in parts(node) if isinstance(child, ast.expr)]
    varying = [each for each in children if not isinstance(getattr(each, "value", None), int)]
    if isinstance(node, _ARITHMETIC) and all(each in numbers for each in varying):
        for each in varying:
            yield from _leaves(each, numbers)
    else:
        yield node


def _table(seen: Sighting, columns: dict[str, int]) -> Table | None:
    """None if these parts do not decide the value."""
    read = bool if seen.site.tested else int
    pairs = {(tuple(row[at] for at in columns.values()), read(row[0] or 0)) for row in seen.rows}
    if len(goals := dict(pairs)) < len(pairs) or len(goals) > MOST_ROWS:
        return None
    inputs = {letter: [int(row[at] or 0) for row in goals] for at, letter in enumerate(columns)}
    allowed = [frozenset([int(goal)]) for goal in goals.values()]
    return Table(inputs, allowed, "truthy" if seen.site.tested else "equal")


def _place(site: Site) -> tuple[Binding, int]:
    """How tightly an expression must bind to need no brackets here, and what this one takes up."""

    def size(node: ast.expr) -> int:
        return len(printer.source(site.rebuilt(node))) - len(printer.text(node))

    rest = size(name("a"))
    probes = {binding: expression(form, A=name("a")) for binding, form in _PROBES.items()}
    binding = next(each for each, probe in probes.items() if size(probe) <= rest)
    # A letter may need spaces beside it that other things do not.
    return binding, len(printer.text(site.value)) + max(size(site.value) - rest, 0)
