"""The forms of a program that a venue allows, the shortest first. None is judged yet."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from golfkit.budget import Budget
from golfkit.course.challenge import Challenge
from golfkit.execution.inside.naming import answer_in, name_of
from golfkit.measure import Measure
from golfkit.packing.cores import on_all_cores
from golfkit.packing.encoding import decoded, encodings
from golfkit.packing.packer import Packer, Search, Task
from golfkit.packing.packers import packers
from golfkit.packing.search.drafts import Drafts, can_be_drafted
from golfkit.packing.wrapping import runner
from golfkit.syntax import printer
from golfkit.syntax.names import bindings
from golfkit.syntax.scopes import short_names
from golfkit.syntax.tree import identifiers, name, parse, swapped
from golfkit.venues.base import Venue

HOPE = 0.9  # a search seldom ends below this share of the estimate


class Form(NamedTuple):
    packing: str  # empty if it is not packed
    source: bytes


def forms(challenge: Challenge, text: str, measure: Measure) -> list[Form]:
    """At once: the text as it is and with no needless byte, plain and through each packer."""
    inner, keep, ending = _to_pack(challenge, text)
    found = [Form("", each) for t in (text, _tight(text, keep)) for each in encodings(t)]
    for variant in dict.fromkeys([inner, _tight(inner, keep)]):
        found += (Form(p.summary, p.pack(variant) + ending) for p in _allowed(challenge.venue))
    return _ranked(challenge, found, measure)


def searched_forms(
    challenge: Challenge, text: str, measure: Measure, budget: Budget, seed: int
) -> list[Form]:
    """Those, and what each packer's search finds in the time, where it has a hope."""
    found = forms(challenge, text, measure)
    inner, keep, ending = _to_pack(challenge, text)
    hopeful = [*_winners(challenge, _tight(inner, keep), found, measure, HOPE)]
    for at, (summary, search) in enumerate(hopeful if can_be_drafted(inner) else ()):
        share = budget.part(1 / (len(hopeful) - at))
        sources = on_all_cores(search, Task(inner, keep, seed), share)
        found.append(Form(summary, min(sources, key=measure.size) + ending))
    return _ranked(challenge, found, measure)


def search_pays(challenge: Challenge, text: str, measure: Measure) -> bool:
    """Whether the text is likely to end smallest under a packer that has a search."""
    return any(_winners(challenge, text, forms(challenge, text, measure), measure, 1))


def _winners(
    challenge: Challenge, text: str, found: list[Form], measure: Measure, share: float
) -> Iterator[tuple[str, Search]]:
    """The searches that would beat all other ways, if they reached this share of their estimate."""
    for summary, search in _searches(challenge):
        others = (measure.size(each.source) for each in found if each.packing != summary)
        if share * search.estimate(text) < min(others, default=0):
            yield summary, search


def after_packing(challenge: Challenge, measure: Measure) -> Measure:
    """A quick estimate of the size, packed if that pays.

    Only packers with a search count: under the others, the shortest text is the best anyway.
    """
    searches = [search for _, search in _searches(challenge)]

    def size(source: bytes) -> int:
        return min([measure.size(source), *(each.estimate(decoded(source)) for each in searches)])

    return replace(measure, size=size)


@cache
def _allowed(venue: Venue) -> list[Packer]:
    return [each for each in packers() if not venue.refusal(each.pack("0"))]


def _searches(challenge: Challenge) -> Iterator[tuple[str, Search]]:
    return ((each.summary, each.search) for each in _allowed(challenge.venue) if each.search)


def _ranked(challenge: Challenge, found: list[Form], measure: Measure) -> list[Form]:
    allowed = (each for each in dict.fromkeys(found) if not challenge.venue.refusal(each.source))
    return sorted(allowed, key=lambda each: measure.size(each.source))


@lru_cache(maxsize=8)
def _tight(text: str, keep: frozenset[str]) -> str:
    if can_be_drafted(text):
        return Drafts(text, keep).first.printed().decode()
    return printer.source(parse(text))


def _to_pack(challenge: Challenge, text: str) -> tuple[str, frozenset[str], bytes]:
    """The text to pack, the names that it must define, and what has to follow the packing.

    Where a function may have any name or none, the entry's last value is taken for it.
    """
    function = challenge.kind.function
    if not (function and challenge.venue.any_function):
        return text, frozenset([function] if function else []), b""
    tree = parse(text)
    answer = answer_in(tree, function)
    keep = frozenset([name_of(answer) or next(short_names({*identifiers(tree), *bindings(tree)}))])
    bare = decoded(challenge.venue.counted(text.encode(), function))
    if runner(bare) == "eval":
        return bare, keep, b""
    if isinstance(answer, ast.Expr):
        text = printer.source(swapped(tree, answer, ast.Assign([name(*keep)], answer.value)))
    return text, keep, f";{min(keep)}".encode()
