"""The versions of the program that have been found, and the shortest that still stands."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field

from golfkit.budget import Budget
from golfkit.shorten.evidence.oracle import Oracle
from golfkit.shorten.evidence.trust import Trust
from golfkit.shorten.objective import Objective

SHARE_FOR_A_CHECK, SHARE_IF_WHOLE = 0.015, 0.15  # of the budget, for one would-be best version

Step = tuple[str, str, Trust, Hashable, str]  # the first fields of a version


@dataclass(eq=False)
class Version:
    text: str
    step: str  # the name of what made it
    trust: Trust = Trust.KEEPS_MEANING  # that this step needs
    change: Hashable = None  # the key of the edit that made it
    rule: str = ""  # the pattern or the blind edit, where its step has several
    parent: "Version | None" = None
    size: int = 0
    children: list["Version"] = field(default_factory=list)
    explored: int = -1  # the last phase of rewrites whose every proposal was tried
    visits: int = 0
    sifted_at: int = -1  # the oracle's version
    is_vouched_for: bool = False
    is_wrong: bool = False

    @property
    def is_detour(self) -> bool:
        """Whether the rewrite here saved nothing."""
        return bool(self.change and self.parent and self.size >= self.parent.size)

    @property
    def kind(self) -> str:
        return self.rule or self.step

    def lineage(self) -> list["Version"]:
        """The versions from the start to this one."""
        versions = [self]
        while parent := versions[-1].parent:
            versions.append(parent)
        return versions[::-1]

    def steps(self) -> list[Step]:
        """All that another process needs, to make this version from the same start."""
        return [(e.text, e.step, e.trust, e.change, e.rule) for e in self.lineage()[1:]]

    def boldest(self) -> Trust:
        return max(each.trust for each in self.lineage())


class Versions:
    """All have passed the quick inputs. New inputs can bring any of them down."""

    def __init__(self, objective: Objective, oracle: Oracle, budget: Budget) -> None:
        start, self.objective = objective.start, objective
        root = Version(start.text, start.solution.role, size=objective.start_size())
        self.root = self.best = root
        self._oracle, self._budget = oracle, budget
        self.by_text: dict[str, Version] = {}
        self.by_size: dict[int, dict[str, list[Version]]] = defaultdict(dict)  # and then by step
        self.turned_down: set[tuple[Trust, Hashable]] = set()  # changes that were not vouched for
        self.banned: set[Hashable] = set()  # changes that the judge faulted
        self._records = [root]

    def add(self, version: Version) -> Version:
        """It, or the version that was known with its text."""
        if version.text == self.root.text:
            return self.root
        if (known := self.by_text.setdefault(version.text, version)) is version:
            version.sifted_at = self._oracle.version
            self._measure(version)
        return known

    def _measure(self, version: Version) -> None:
        version.size = self.objective.size(version.text)
        self.by_size[version.size].setdefault(version.step, []).append(version)

    def count_packed(self) -> None:
        """Go by the packed sizes from now on."""
        if not self.objective.is_packed:
            self.objective.count_packed()
            self.by_size.clear()
            for version in self.by_text.values():
                self._measure(version)
            self._choose_best()

    def is_sound(self, version: Version) -> bool:
        """The checks that cost too much for every candidate, made once a version is wanted."""
        oracle, parent = self._oracle, version.parent
        if not parent or version.is_wrong:
            return not version.is_wrong
        if version.sifted_at < oracle.version or (version.trust and not version.is_vouched_for):
            version.is_wrong = not oracle.passes_refuters(version.text, version.sifted_at)
        is_due = not (version.is_vouched_for or version.is_wrong)
        if is_due and not oracle.vouches_for(parent.text, version.text, version.trust):
            version.is_wrong = True
            self.by_text.pop(version.text, None)  # a safer step may yet lead to the same text
        if version.is_wrong:
            self.turned_down.add((version.trust, version.change))
        version.is_vouched_for, version.sifted_at = True, oracle.version
        if version.is_wrong and version is self.best:
            self._choose_best()
        return not version.is_wrong

    def last_sound(self, version: Version) -> Version:
        """The last on the way here that no known input refutes."""
        return next(filter(self.is_sound, reversed(version.lineage())))

    def offer(self, version: Version) -> bool:
        """Make it the best if it is shorter and passes a long check. False if it proves wrong."""
        if version.size < self.best.size and self.is_sound(version):
            steps = {*version.lineage()} - {*self.best.lineage()}
            is_guess = any(each.trust is Trust.GUESS for each in steps)
            is_thorough = is_guess and self._oracle.vouching.is_exhaustive
            share = SHARE_IF_WHOLE if is_thorough else SHARE_FOR_A_CHECK
            if self._oracle.passes(version.text, self._budget.next(share * self._budget.size)):
                self._records.append(version)
                self.best = version
            else:
                version.is_wrong = True
        return not version.is_wrong

    def adopt(self, steps: list[Step]) -> bool:
        """Take another core's best, which was checked there, and tell whether it beats ours."""
        version = self.root
        for step in steps:
            version = self.add(Version(*step, parent=version, is_vouched_for=True))
        if is_better := version.size < self.best.size and not version.is_wrong:
            self._records.append(version)
            self.best = version
        return is_better

    def recheck(self, budget: Budget) -> None:
        """Fall back until the best passes every input that the budget reaches."""
        while self.best.parent and not self._oracle.passes(self.best.text, budget):
            self.best.is_wrong = True
            self._choose_best()

    def refute(self, guilty: Version) -> None:
        """Rule out a step, with all that came of it."""
        self.banned.add(guilty.change)
        for version in [*self._records, *self.by_text.values()]:
            version.is_wrong |= bool(version.parent) and guilty in version.lineage()
        self._choose_best()

    def retreat(self, trust: Trust) -> None:
        """Rule out the versions that need more trust than this."""
        for version in [*self._records, *self.by_text.values()]:
            version.is_wrong |= version.boldest() > trust
        self._choose_best()

    def _choose_best(self) -> None:
        """The shortest that stands, of the former bests and the versions on the way to them."""
        known = dict.fromkeys(each for record in self._records for each in record.lineage())
        self.best = next(filter(self.is_sound, sorted(known, key=lambda each: each.size)))
