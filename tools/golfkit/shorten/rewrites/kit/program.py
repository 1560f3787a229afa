"""A program under study, and the edits that can be proposed for it."""

import ast
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from golfkit.shorten.evidence.watching import Sighting
from golfkit.syntax import names, printer
from golfkit.syntax.expressions import is_known
from golfkit.syntax.scopes import short_names
from golfkit.syntax.setting import BUILTINS, Setting, setting_of
from golfkit.syntax.tree import Site, nodes, parse, sites

_PRINTED = (ast.expr, ast.stmt)


class Insight(NamedTuple):
    """What a rewrite may learn of the inputs."""

    watch: Callable[[Site], list[Sighting]]  # what each expression of a program holds
    evaluate: Callable[[str], Any]  # the value of an expression that reads no variable, or None
    takes_up: Callable[[str], bool]  # true once for each long task, and only on one core
    spend: Callable[[float], None]  # counts such a task, in tries


class Program:
    """Source text and what rewrites ask about it. `function` is the name that it must define."""

    def __init__(
        self, text: str, function: str | None = None, insight: Insight | None = None
    ) -> None:
        self.text, self.function, self.insight = text, function, insight
        self.tree = parse(text)
        self.root = Site(self.tree)
        self._by_kind: dict[type, list[Site]] = defaultdict(list)
        for site in sites(self.root):
            self._by_kind[type(site.value)].append(site)

    def find(self, *kinds: type) -> Iterator[Site]:
        """The sites of nodes of these kinds; `list` finds the blocks."""
        for kind in kinds:
            yield from self._by_kind.get(kind, ())

    def repeated(self, *kinds: type) -> list[list[Site]]:
        """The copies of each piece of these kinds that is written more than once."""
        by_text = defaultdict(list)
        for site in self.find(*kinds):
            by_text[printer.text(site.value)].append(site)
        return [copies for copies in by_text.values() if copies[1:]]

    @cached_property
    def mentions(self) -> Counter[str]:
        return names.mentions(self.tree)

    @cached_property
    def bindings(self) -> Counter[str]:
        return names.bindings(self.tree)

    @cached_property
    def setting(self) -> Setting:
        return setting_of(self.tree)

    @cached_property
    def fresh(self) -> tuple[str, ...]:
        """Two short names that are not in use."""
        taken = {*self.mentions, *self.bindings, *self.setting.starred}
        return tuple(islice(short_names(taken), 2))

    @cached_property
    def has_unknown_syntax(self) -> bool:
        return not all(map(is_known, nodes(self.tree)))

    def bound_once(self, name: str) -> bool:
        """Whether the name means one value throughout, and is the program's own to remove."""
        is_own = name != self.function and name not in BUILTINS | self.setting.starred
        return self.bindings[name] == 1 and is_own and not name.startswith("__")


@dataclass(slots=True)
class Edit:
    """`new` in place of what is at the site."""

    site: Site
    new: Any
    gain: int  # about how many bytes it saves
    key: Hashable  # equal for the same change in like surroundings
    rule: str = ""  # its pattern, if a table proposed it

    def text(self) -> str:
        return printer.source(self.site.rebuilt(self.new))


# Yielded after a long piece of work, to let the schedule go on. It is never made.
PAUSE = Edit(Site(None), None, 0, None)


def edit(site: Site, new: Any) -> Edit:
    """The edit that puts a node or a block in this place."""
    whole = isinstance(new, ast.Module)
    gain, change = compared(site.value.body, new.body) if whole else compared(site.value, new)
    return Edit(site, new, gain, change ^ surroundings(site))


def compared(old: Any, new: Any) -> tuple[int, int]:
    """The bytes that a change saves, and a number that stands for the change."""
    before, after = printer.text(old), printer.text(new)
    return len(before) - len(after), hash((before, after))


def surroundings(site: Site) -> int:
    """A number that stands for the site's place in the nearest expression or statement."""
    if site.mark is None:
        outer: Any = next((s.value for s in site.ancestors() if isinstance(s.value, _PRINTED)), [])
        site.mark = hash((site.field, site.index, printer.text(outer)))
    return site.mark
