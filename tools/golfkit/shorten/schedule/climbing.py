"""One best-first climb: from a version, through some steps that save nothing, to a better one."""

import heapq
import math
import random
import re
from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from golfkit.shorten.rewrites.kit import Phase
from golfkit.shorten.schedule.rewriting import Rewriter
from golfkit.shorten.schedule.versions import Version, Versions

# A detour is a step that saves nothing. These rank it lower, in bytes.
DETOUR_PENALTY = 0.7  # for each step since the last gain, so that short detours come first
KIND_PENALTY = 4  # times the root of how many of its kind have been taken
WEAR, MOST_WEAR = 0.3, 30  # for each earlier visit, steering later climbs to new ground

_LOOP = re.compile(r"^ *(?:for|while)\b", re.MULTILINE)

T = TypeVar("T")
Work = Generator[None, None, T]  # it pauses often, and then has a result


@dataclass(frozen=True)
class Style:
    """How one climb values versions."""

    phase: Phase  # the last whose rewrites it uses
    patience: int  # versions to explore without a gain
    statement_cost: float = 0  # favours expressions, which pay off only once a def is a lambda
    noise: float = 0

    def cost(self, version: Version) -> float:
        if not self.statement_cost:
            return version.size
        text = version.text
        statements = text.count("\n") + text.count(";") + text.count("def ")
        return version.size + self.statement_cost * (statements + 2 * len(_LOOP.findall(text)))


class Climber:
    def __init__(self, rewriter: Rewriter, versions: Versions, chance: random.Random) -> None:
        self._rewriter, self._versions, self._chance = rewriter, versions, chance
        self._kinds = Counter[str]()  # how many detours of each kind were taken
        self.reached = versions.root  # the shortest so far, which may not have had the long check

    def climb(self, start: Version, style: Style) -> Work[Version]:
        """If a would-be best fails the long check, it backs up and goes on."""
        versions, is_done = self._versions, False
        while not is_done:
            start, is_done = yield from self._stretch(start, style)
            while not versions.offer(start):
                start, is_done = versions.last_sound(start), False
        return start

    def _stretch(self, start: Version, style: Style) -> Work[tuple[Version, bool]]:
        """The best version found, and whether the climb ran its course."""
        best, idle, gains, seen, order = start, 0, 0, {start}, count()
        unchecked = style.patience / 2  # new bests in a row, of which the last gets the long check
        queue = [(0.0, next(order), 0, start)]
        while queue and idle < style.patience and gains < unchecked:
            *_, away, version = heapq.heappop(queue)
            if not self._versions.is_sound(version):
                continue
            self._visit(version)
            if style.cost(version) < style.cost(best):
                best, idle = version, 0
                gains += best.size < self._versions.best.size
            if (yield from self._expand(version, style, seen)):
                idle += 1
            else:
                heapq.heappush(queue, (style.cost(version), next(order), 0, version))
            for child in (e for e in version.children if e not in seen and not e.is_wrong):
                seen.add(child)
                steps = 0 if style.cost(child) < style.cost(version) else away + 1
                heapq.heappush(queue, (self._rank(child, style, steps), next(order), steps, child))
        return best, gains < unchecked

    def _visit(self, version: Version) -> None:
        self._kinds[version.kind] += version.is_detour
        version.visits += 1
        if version.size < self.reached.size or self.reached.is_wrong:
            self.reached = version

    def _rank(self, version: Version, style: Style, away: int) -> float:
        """Most detours only respell something, so one of a rare kind is worth more."""
        wear = min(version.visits, MOST_WEAR) * (WEAR + style.noise / 3)
        sameness = math.sqrt(self._kinds[version.kind]) if away else 0
        luck = self._chance.random() * (0.1 + style.noise)
        return style.cost(version) + wear + luck + DETOUR_PENALTY * away + KIND_PENALTY * sameness

    def _expand(self, version: Version, style: Style, seen: set[Version]) -> Work[bool]:
        """Look for children until one is better, and tell whether all have been found."""
        cost = style.cost(version)
        for _ in self._rewriter.explore(version, style.phase):
            yield
            better = (each for each in version.children if style.cost(each) < cost)
            if any(each not in seen and not each.is_wrong for each in better):
                return False
        return True
