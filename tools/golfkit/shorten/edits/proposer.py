"""What a rewrite is, and the usual ways to make one."""

import ast
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from golfkit.shorten.edits.program import Edit, Program, compared, surroundings
from golfkit.syntax import printer
from golfkit.syntax.tree import name

Proposer = Callable[[Program], Iterable[Edit]]

MOST_REMEMBERED = 20_000


class Trust(IntEnum):
    """How much testing a rewrite's proposals need."""

    KEEPS_MEANING = 0  # right for every input
    IDIOM = 1  # right or wrong by the types involved, which a few inputs show
    GUESS = 2  # may be wrong for rare values, which only many inputs show


class Phase(IntEnum):
    """When in a climb a rewrite is tried."""

    RESTRUCTURE = 0  # from the start, even where it adds bytes
    TRIM = 1  # from the start where it saves bytes, and later where it does not
    FINISH = 2  # late, as it hides the structure that other rewrites look for
    BLIND = 3  # on the best programs only, as it proposes much and succeeds seldom
    DEEP = 4  # after that, as it takes long over each proposal
    LAST = 5  # and then, as it proposes more than there is time for


@dataclass(frozen=True)
class Rewrite:
    summary: str  # shown beside the bytes that a step saved
    trust: Trust
    propose: Proposer
    phase: Phase = Phase.RESTRUCTURE
    by_name: bool = False  # assumes that variables are reached only by their names in the code


class Place(NamedTuple):
    """All that a local rewrite may know beyond its node."""

    tested: bool
    fresh: tuple[str, ...]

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
                node = site.value
                key = type(node), printer.text(node), site.tested, program.fresh
                if key not in remembered:
                    found = replacements(node, Place(site.tested, program.fresh))
                    ruled = (each if type(each) is Ruled else Ruled(each) for each in found)
                    remembered[key] = [(new, *compared(node, new), rule) for new, rule in ruled]
                for new, gain, change, rule in remembered[key]:
                    yield Edit(site, new, gain, change ^ surroundings(site), rule)

        return propose

    return decorate


def together(*proposers: Proposer) -> Proposer:
    return lambda program: (each for propose in proposers for each in propose(program))
