"""Taking other people's entries, where they pass and are shorter than ours."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from golfkit.authoring.entries import destination, replace_entry
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import COURSE_SETTINGS, Solution, python_needed
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.formats.writing import Changed, Version, locked, versions
from golfkit.judging.batches import Job, Recall, job_for, judged
from golfkit.measure import Measure


class Taken(NamedTuple):
    path: Path
    measure: Measure
    size: int
    size_before: int | None
    copy: Path | None  # of the entry that it replaced


@dataclass
class Offer:
    """What became of other people's entries for one challenge."""

    challenge: Challenge
    theirs: Sequence[Solution]
    taken: list[Taken] = field(default_factory=list)
    _jobs: dict[Solution, Job] = field(default_factory=dict)
    _judged_on: dict[Path, Version] = field(default_factory=dict)

    @property
    def failed(self) -> list[tuple[Job, Solution]]:
        return [(self._jobs[each], each) for each in self.theirs if self._is_wrong(each)]

    def consider(self) -> "Offer":
        """Judging holds no lock. If what it rested on has changed by the end, it starts again."""
        for name in self.challenge.venue.measures:
            while not self._settled(name):
                pass
        return self

    def _settled(self, by: str) -> bool:
        self._look_again()
        measure, ours = self.challenge.measure(by), self.challenge.entries()
        usable = (each for each in self.theirs if not self.challenge.why_unjudged(each.path))
        new = [each for each in usable if all(each.source != own.source for own in ours)]
        # Ours come first among equals, and nothing longer than the first that passes is run.
        ranked = sorted([*ours, *new], key=lambda each: measure.size(each.source))
        winner = next(filter(self._passes, ranked), None) if new else None
        with locked(self.challenge.root), suppress(Changed):
            if self._look_again() or self.challenge.entries() != ours:
                return False
            if winner and winner in new:
                self._take(winner, [each for each in ranked if each in ours], measure)
            return True
        return False

    def _look_again(self) -> bool:
        """Whether the cases or the rules have changed. If so, no verdict holds."""
        challenge = self.challenge = Challenge(self.challenge.root, self.challenge.name)
        cases = [path for parts in challenge.kind.listing.parts.values() for path in parts.values()]
        settings = challenge.root / COURSE_SETTINGS, challenge.folder / "challenge.toml"
        if (now := versions([*cases, *settings, challenge.checker])) == self._judged_on:
            return False
        self._judged_on, self._jobs = now, {}
        return True

    def _passes(self, solution: Solution) -> bool:
        if solution not in self._jobs:
            self._jobs[solution] = judged(job_for(self.challenge, [solution], recall=Recall.PASSES))
        return bool(self._jobs[solution].passed)

    def _is_wrong(self, solution: Solution) -> bool:
        return solution in self._jobs and not self._jobs[solution].passed

    def _take(self, winner: Solution, ours: list[Solution], measure: Measure) -> None:
        """`ours` has the shortest first."""
        challenge, old = self.challenge, next(iter(ours), None)
        path = old.path if old else challenge.path("entry")
        if old and not self._is_wrong(old):  # so worth keeping by another measure
            path = destination(challenge, old, winner.source, measure)
        if (minor := python_needed(winner.path)[1]) > python_needed(path)[
            1
        ]:  # it must go on saying so
            path = challenge.path("entry", f"py3{minor}")
        replaced = next((each.source for each in ours if each.path == path), None)
        if replaced is None and path.exists() and path not in (e.path for e in challenge.entries()):
            raise GolfError(f"{shown(path)} is another challenge's entry; rename that challenge")
        copy = replace_entry(challenge.root, path, replaced, winner.source)
        before = measure.size(old.source) if old else None
        self.taken.append(Taken(path, measure, measure.size(winner.source), before, copy))
