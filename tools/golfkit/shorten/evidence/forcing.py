"""Making a changed condition the deciding one.

In `rows_match and diagonal == total` the rows seldom match, so any change to the second part passes
nearly every input. With `rows_match` forced to be true, every input tests that change.
"""

import ast
import random
from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any

from golfkit.shorten.evidence.pool import Pool
from golfkit.shorten.evidence.probes import call, probed
from golfkit.syntax import printer
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import Site, holds, mapped, parse, sites

UNUSUAL_INPUTS, OTHER_INPUTS = 30, 130
MOST_WAYS = 3
SLOWEST_INPUT = 0.75  # tries, unless most are slower


class SimpleConditions:
    """A program's simplest conditions. `a < b < c` counts as two."""

    def __init__(self, text: str) -> None:
        self._tree = mapped(parse(text), _unchained)
        found = [site.value for site in sites(Site(self._tree)) if _is_condition(site)]
        self._texts = {node: printer.text(node) for node in found}
        self.counts = Counter(self._texts.values())

    def probed(self) -> str:
        """The program, noting which way each condition goes, by its place in `counts`."""
        numbers = {text: ast.Constant(at) for at, text in enumerate(self.counts)}
        return self._wrapped(lambda text, node: call("__truth__", numbers[text], node))

    def forced(self, values: Mapping[str, bool]) -> str:
        """The program, with these conditions worked out as ever but their results replaced."""

        def force(text: str, node: ast.expr) -> ast.expr:
            value = ast.Constant(values.get(text))
            return expression("[A, B][1]", A=node, B=value) if text in values else node

        return self._wrapped(force)

    def _wrapped(self, wrap: Callable[[str, ast.expr], ast.expr]) -> str:
        def replacement(site: Site, new: Any) -> Any:
            return wrap(self._texts[site.value], new) if site.value in self._texts else new

        return probed(Site(self._tree), replacement)


def _unchained(node: ast.AST) -> ast.AST | None:
    if not isinstance(node, ast.Compare) or len(node.ops) < 2 or holds(node, ast.NamedExpr):
        return None
    sides = pairwise(mapped(each, _unchained) for each in (node.left, *node.comparators))
    pairs = [ast.Compare(a, [op], [b]) for op, (a, b) in zip(node.ops, sides, strict=True)]
    return ast.BoolOp(ast.And(), [*pairs])


def _is_condition(site: Site) -> bool:
    if isinstance(site.value, ast.Compare):
        return True
    owner = site.parent.value if site.parent else None
    is_guard = isinstance(owner, ast.BoolOp) and site.value is not owner.values[-1]
    is_tested = is_guard or (site.tested and not isinstance(owner, ast.Expr))
    is_plain = isinstance(site.value, ast.Call | ast.BinOp | ast.Name | ast.Subscript)
    return is_tested and is_plain and not holds(site.value, ast.Compare)


class Forcing:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        chance = random.Random(len(pool.samples))
        unusual = [pool.samples[number] for number in pool.unusual]
        costs = sorted(each.cost for each in unusual or pool.samples)
        slowest = max(SLOWEST_INPUT, costs[len(costs) // 2])
        unusual, others = ([s for s in e if s.cost <= slowest] for e in (unusual, pool.samples))
        self._unusual = unusual[:5] + chance.sample(unusual, min(len(unusual), UNUSUAL_INPUTS))
        samples = chance.sample(others, min(len(others), OTHER_INPUTS)) + self._unusual
        self._conditions = lru_cache(maxsize=500)(SimpleConditions)
        self._ways = lru_cache(maxsize=500)(self._find_ways)
        self._answers = lru_cache(maxsize=200)(lambda text: pool.answers(text, samples))

    def doubted(self, before: str, after: str) -> list[str] | None:
        """None if the step makes no difference when it decides; else the conditions it lost."""
        old, new = self._conditions(before), self._conditions(after)
        kept = {text for text, count in old.counts.items() if new.counts[text] == count}
        ways = [{text: way[text] for text in way if text in kept} for way in self._ways(before)]
        for values in (way for at, way in enumerate(ways) if way and way not in ways[:at]):
            if not self._pool.gives(new.forced(values), self._answers(old.forced(values))):
                return [text for text in old.counts if text not in kept]
        return None

    def _find_ways(self, text: str) -> list[dict[str, bool]]:
        """For some unusual answers, the conditions that went only one way, and which way."""
        conditions = self._conditions(text)
        results = self._pool.study(conditions.probed(), self._unusual)
        texts = [*conditions.counts]
        ways = Counter(
            frozenset((texts[at], bool(way)) for at, way in seen if (at, not way) not in seen)
            for seen in (each.features for each in results)
        )
        return [dict(way) for way, _ in ways.most_common(MOST_WAYS)]
