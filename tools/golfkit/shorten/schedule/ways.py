"""The ways of searching, which the schedule takes turns with."""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import compress

from golfkit.budget import Budget
from golfkit.packing.unpacking import unpacked
from golfkit.shorten.evidence.oracle import Oracle
from golfkit.shorten.material import Material
from golfkit.shorten.rewrites.catalogue import catalogue
from golfkit.shorten.rewrites.kit import Phase, Trust
from golfkit.shorten.schedule.climbing import Climber, Style
from golfkit.shorten.schedule.rewriting import Rewriter
from golfkit.shorten.schedule.versions import Version, Versions
from golfkit.shorten.share import Share
from golfkit.shorten.walk.edits import Editor
from golfkit.shorten.walk.walking import Walk
from golfkit.syntax import printer
from golfkit.syntax.tree import parse

RESTRUCTURE, POLISH, WALK = "restructure", "polish", "walk"
WALK_STEP, TAKE_WHOLE = "edit blindly", "start from a rival"
TIGHT = 0.93  # an entry is taken to be golfed if dropping needless bytes leaves so much of it
MOST_FRUITLESS = 12  # pieces of work in a row that try nothing new
PATIENCE, SHORT_PATIENCE = 14, 2  # versions without a gain; a climb on known ground needs few
STATEMENT_COST = 6
# Drawn anew, so that climbs differ.
PATIENCES, COSTS, NOISES = (14, 14, 14, 40), (0, 4, 8, 15, 25), (0, 2, 5)
START_AFRESH, START_AT_BEST = 0.1, 0.3  # cumulative odds; otherwise from part of the way there
NEAR, SPREAD = 4, 1.2  # bytes over the best, within which a version is worth edits; and on average


class Ways:
    def __init__(
        self, versions: Versions, oracle: Oracle, material: Material, budget: Budget, seed: int
    ) -> None:
        self.versions, self._oracle, self._material = versions, oracle, material
        self._budget, self.chance, self.without = budget, random.Random(seed), material.without
        rewrites = [each for each in catalogue().values() if each.name not in material.without]
        self.rewriter = Rewriter(rewrites, versions, oracle, budget)
        self.statistics = self.rewriter.statistics
        self.climber = Climber(self.rewriter, versions, self.chance)
        self._starts = self._opened()
        self._plain: set[Version] = set()  # where restructuring ended
        self._climbs, self._share = 0, Share()
        text = unpacked(versions.root.text)
        is_tight = len(_tight(text)) >= TIGHT * len(text.strip())
        self.is_golfed = is_tight and versions.root.step == "entry"
        self.has_climbed = self.is_golfed  # or has no need to

    def _opened(self) -> list[Version]:
        """The start unpacked and printed tightly, as far as that passes; the last form first."""
        versions = self.versions
        found = [version := versions.root]
        for step, change in (("unpack", unpacked), ("drop needless characters", _tight)):
            if (text := change(version.text)) != version.text:
                new = versions.add(Version(text, step, parent=version))
                new.sifted_at = -1
                if versions.is_sound(new) and versions.offer(new):
                    found = [version := new, *(found if step != "unpack" else ())]
        return found

    def take_core(self, share: Share) -> None:
        self.chance.seed(self.chance.random() + share.core)
        self._climbs += share.core  # only the first climb of all has the usual style
        self._share = share
        # From plain code the cores climb to different versions, and each must do its own.
        self.rewriter.share = share if self.is_golfed else Share()

    def started(self, way: str) -> Iterator[None]:
        """It pauses often, and ends when it has nothing left to try."""
        if way == WALK:
            yield from self._walk()
            return
        work = {RESTRUCTURE: self._restructure, POLISH: self._polish}
        fruitless = 0
        while fruitless < MOST_FRUITLESS:
            tried = self.statistics[way].tries
            yield from work[way]()
            yield
            fruitless = 0 if self.statistics[way].tries > tried else fruitless + 1

    def _walk(self) -> Iterator[None]:
        versions, size = self.versions, self.versions.objective.quick_size

        def keep(home: str, text: str, edit: str) -> None:
            is_near = size(text) <= size(versions.best.text) + NEAR // 2
            for each in dict.fromkeys([text, _tight(text)] if is_near else []):
                parent = versions.by_text.get(home, versions.root)
                version = Version(each, WALK_STEP, Trust.GUESS, parent=parent, rule=edit)
                versions.offer(versions.add(version))

        material, budget = self._material, self._budget
        for text in compress(material.given, self._oracle.sift(material.given, budget)):
            whole = Version(text, TAKE_WHOLE, Trust.GUESS, parent=versions.root)
            versions.offer(versions.add(whole))
        # Once a rival is the best, it is the start that has pieces to lend.
        given = material.given and [*material.given, self._starts[0].text]
        editor = Editor(self.chance, replace(material, given=given))
        walk = Walk(self._oracle, editor, self.chance, self.statistics, size, budget, self._share)
        return walk.steps(lambda: self._opened_best().text, self._starts_for_the_walk, keep)

    def _starts_for_the_walk(self) -> Iterator[tuple[str, str]]:
        """What the rewrites have lately made that is about as short as the best, right or not."""
        size, made = self.versions.objective.quick_size, self.rewriter.made
        most = size(self._opened_best().text) + 1
        while made:
            if size((pair := made.pop())[1]) <= most:
                yield pair

    def _restructure(self) -> Iterator[None]:
        """Change the structure, and then apply the finishing tricks."""
        chance, start = self.chance, self._starting_point()
        style = Style(Phase.TRIM, PATIENCE, STATEMENT_COST)
        if self._climbs:
            style = Style(Phase.TRIM, *map(chance.choice, (PATIENCES, COSTS, NOISES)))
        self._climbs += 1
        self._plain.add(plain := (yield from self.climber.climb(start, style)))
        yield from self.climber.climb(plain, Style(Phase.FINISH, PATIENCE))
        self.has_climbed = True

    def _starting_point(self) -> Version:
        chance, best = self.chance, self.versions.best
        starts = [each for each in self._starts if not each.is_wrong] or [best]
        way = chance.random()
        if way < START_AFRESH or not best.parent:
            return chance.choice(starts) if self._climbs > 1 else starts[0]
        lineage = [each for each in best.lineage() if not each.is_wrong]
        version = lineage[-1] if way < START_AT_BEST else chance.choice(lineage[1:] or lineage)
        for _ in range(chance.randrange(3)):
            options = [each for each in version.children if not each.is_wrong]
            if options and self.versions.is_sound(step := chance.choice(options)):
                version = step
        return version

    def _near_best(self) -> Version:
        """A version about as short as the best. Each kind of step to one has an equal chance."""
        versions, chance = self.versions, self.chance
        size = versions.best.size + min(int(chance.expovariate(1 / SPREAD)), NEAR)
        kinds = [*versions.by_size[size].values()]
        for kind in chance.choices(kinds, k=3) if kinds else ():
            if versions.is_sound(version := chance.choice(kind)):
                return version
        return self._opened_best()

    def _opened_best(self) -> Version:
        """The start itself may be packed, or loosely printed."""
        best = self.versions.best
        opened = (each for each in self._starts if each.size <= best.size and not each.is_wrong)
        return best if best.parent else next(opened, best)

    def _polish(self) -> Iterator[None]:
        """Try every rewrite on the best, and then on versions that are about as short.

        Finishing tricks fuse expressions, so the plainer versions have chances of their own.
        """
        if (best := self._opened_best()).explored < Phase.FINISH:  # the quick ones come first
            yield from self.climber.climb(best, Style(Phase.FINISH, SHORT_PATIENCE))
        best = self._opened_best()
        plain = [each for each in best.lineage() if each in self._plain][-1:] + self._starts[:1]
        waiting = (
            e for e in (*plain[:-1], best, *plain) if e.explored < Phase.POLISH and not e.is_wrong
        )
        start = next(waiting, None) or self._near_best()
        phase = Phase.POLISH if start is best or start in plain else Phase.FINISH
        end = yield from self.climber.climb(start, Style(phase, 1))
        if end is not start:
            self._plain.update([end] * (start in plain))
            yield from self.climber.climb(end, Style(Phase.FINISH, SHORT_PATIENCE))


def _tight(text: str) -> str:
    with suppress(SyntaxError):  # to our Python, though not to the challenge's
        text = printer.source(parse(text))
    return text
