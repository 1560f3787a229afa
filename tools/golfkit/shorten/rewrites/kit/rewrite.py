"""What a rewrite is, and the usual ways to make one."""

import ast
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from golfkit.shorten.evidence.trust import Trust
from golfkit.shorten.rewrites.kit.program import Edit, Program, compared, surroundings
from golfkit.syntax import printer
from golfkit.syntax.setting import Setting
from golfkit.syntax.tree import name

Proposer = Callable[[Program], Iterable[Edit]]

MOST_REMEMBERED = 20_000


class Phase(IntEnum):
    """When in a climb a rewrite is tried."""

    RESTRUCTURE = 0  # from the start, even where it adds bytes
    TRIM = 1  # from the start where it saves bytes, and later where it does not
    FINISH = 2  # late, as it hides the structure that other rewrites look for
    POLISH = 3  # on the best versions only, as it proposes much or takes long


@dataclass(frozen=True, kw_only=True)
class Rewrite:
    name: str  # shown in the report, beside the bytes that a step saved
    sentence: str  # for the manual
    before: str  # a whole program that prints something
    after: str  # what this rewrite proposes for it
    propose: Proposer
    trust: Trust
    phase: Phase = Phase.RESTRUCTURE
    by_name: bool = False  # assumes that variables are reached only by their names in the code

    def trust_for(self, program: Program) -> Trust:
        setting = program.setting
        is_visible = self.by_name and (setting.sees_names or setting.sees_identity)
        return max(self.trust, Trust.IDIOM if is_visible else Trust.KEEPS_MEANING)

    def edits(self, program: Program) -> Iterable[Edit]:
        """None where it would have to look for names in syntax that the printer does not know."""
        return () if self.by_name and program.has_unknown_syntax else self.propose(program)


class Place(NamedTuple):
    """All that a local rewrite may know beyond its node."""

    tested: bool  # whether only the node's truth matters
    fresh: tuple[str, ...]
    setting: Setting

    def names(self) -> dict[str, ast.Name]:
        """The unused names, as a template calls them."""
        return {"_v": name(self.fresh[0]), "_w": name(self.fresh[1])}


class Ruled(NamedTuple):
    """A replacement, with the pattern of the rule that made it."""

    new: Any
    rule: str = ""


def local(*kinds: type) -> Callable[[Callable[[Any, Place], Iterable[Any]]], Proposer]:
    """Make a proposer of a function that yields replacements for one node, or for one block.

    A step changes little of a program, so the replacements are remembered by the node's text.
    """

    def decorate(replacements: Callable[[Any, Place], Iterable[Any]]) -> Proposer:
        remembered: dict[tuple[Any, ...], list[Any]] = {}

        def propose(program: Program) -> Iterator[Edit]:
            if len(remembered) > MOST_REMEMBERED:
                remembered.clear()
            for site in program.find(*kinds):
                node, place = site.value, Place(site.tested, program.fresh, program.setting)
                if (key := (type(node), printer.text(node), place)) not in remembered:
                    found = replacements(node, place)
                    ruled = (each if type(each) is Ruled else Ruled(each) for each in found)
                    remembered[key] = [(new, *compared(node, new), rule) for new, rule in ruled]
                for new, gain, change, rule in remembered[key]:
                    yield Edit(site, new, gain, change ^ surroundings(site), rule)

        return propose

    return decorate


def together(*proposers: Proposer) -> Proposer:
    return lambda program: (each for propose in proposers for each in propose(program))
