"""Taking in other people's cases and entries."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from golfkit.authoring.entries import destination, read_if_there, write_entry
from golfkit.course.challenge import Challenge
from golfkit.course.repository import require_safe_name
from golfkit.course.solutions import FOLDERS, Solution
from golfkit.errors import GolfError
from golfkit.formats import json_cases
from golfkit.formats.files import locked, shown, write_together
from golfkit.formats.listing import split_name
from golfkit.judging.batches import Job, Recall, job_for, judged
from golfkit.measure import Measure


def case_files_among(root: Path, files: Mapping[Path, bytes]) -> dict[Path, bytes]:
    """Where each would go: a JSON file names its challenge, and other files' folder does."""
    if any(path.parent.name == FOLDERS["entry"] for path in files):
        return {}  # a course's cases may need its settings and scripts, which are not ours to run
    placed: dict[Path, bytes] = {}
    for path, data in files.items():
        if not (split := split_name(path)):
            continue
        is_json = split[1] in json_cases.SUFFIXES
        if is_json and not json_cases.holds_cases(split[1], data):
            continue
        require_safe_name(name := split[0] if is_json else path.parent.name, "challenge")
        target = root / "cases" / name / path.name
        if placed.setdefault(target, data) != data or read_if_there(target) not in (None, data):
            raise GolfError(f"{path} differs from {shown(target)}; nothing was imported")
    return {target: data for target, data in placed.items() if not target.exists()}


def add_case_files(root: Path, files: Mapping[Path, bytes]) -> None:
    """All of them or none. They are tried first in a course of their own."""
    with tempfile.TemporaryDirectory() as trial:
        write_together({trial / path.relative_to(root): data for path, data in files.items()})
        for folder in {path.parent for path in files}:
            try:
                for file in Challenge(Path(trial), folder.name).kind.case_files():
                    file.read()
            except GolfError as fault:
                cause = str(fault).replace(f"{shown(Path(trial))}/cases/", "")
                raise GolfError(f"{cause}; nothing was imported") from None
    with locked(root / "cases"):
        write_together(files)


@dataclass
class Offer:
    """What became of other people's entries for one challenge."""

    challenge: Challenge
    # Where each went, its measure, the size that it beat, and any copy of the old one.
    taken: list[tuple[Path, Measure, int | None, Path | None]] = field(default_factory=list)
    failed: list[tuple[Job, Solution]] = field(default_factory=list)
    _jobs: dict[Solution, Job] = field(default_factory=dict)

    def consider(self, theirs: Sequence[Solution]) -> "Offer":
        for measure in map(self.challenge.measure, self.challenge.venue.measures):
            ours = self.challenge.entries()
            new = [each for each in theirs if all(each.source != own.source for own in ours)]
            # Ours come first among equals, and nothing longer than the first that passes is run.
            ranked = sorted([*ours, *new], key=lambda each: measure.size(each.source))
            winner = next(self._passing(ranked, new), None) if new else None
            if winner in new:
                self._take(winner, ranked, ours, measure)
        return self

    def _passing(self, ranked: list[Solution], new: list[Solution]) -> Iterator[Solution]:
        for solution in ranked:
            if is_unjudged := solution not in self._jobs:
                self._jobs[solution] = judged(
                    job_for(self.challenge, [solution], recall=Recall.PASSES)
                )
            if self._jobs[solution].passed:
                yield solution
            elif is_unjudged and solution in new:
                self.failed.append((self._jobs[solution], solution))

    def _take(
        self, winner: Solution, ranked: list[Solution], ours: list[Solution], measure: Measure
    ) -> None:
        challenge, old = self.challenge, next(filter(ours.__contains__, ranked), None)
        path = old.path if old else challenge.path("entry")
        if old and old not in self._jobs:  # not found wrong, so worth keeping by another measure
            path = destination(challenge, old, winner.source, measure)
        copy = write_entry(challenge.root, path, read_if_there(path), winner.source)
        self.taken.append((path, measure, measure.size(old.source) if old else None, copy))
