"""The scoreboard's figures."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.execution.parallel import parallel_map
from golfkit.formats.files import shown
from golfkit.formats.settings import Record
from golfkit.judging import memory
from golfkit.judging.batches import Job, Recall, job_for, judged_in_order
from golfkit.measure import BYTES, MEASURES, Measure
from golfkit.report.minifiers import pyminifier

# With no language given, a record is taken to be in ours.
_PYTHON_3 = re.compile(r"((c?python|py) ?(3[\d.x]*\+?( \(.*\))?)?)?", re.I)


@dataclass(frozen=True)
class Standing:
    """A record in one measure, and how much shorter the entry is."""

    record: int
    lead: int | None


@dataclass(frozen=True)
class Theirs:
    """The entries that --against gave for a challenge, once judged."""

    size: int | None  # of the shortest that passes
    wrong: list[str]  # the paths of those that fail


@dataclass(frozen=True)
class Score:
    """One row, for the shortest passing entries.

    `change`, `theirs`, `record` and `lead` follow --by.
    """

    name: str
    passed: bool | None
    wrong: list[str]
    reference: int | None
    pyminifier: int | None
    pyminifier_passed: bool | None
    bytes: int | None
    characters: int | None
    change: int | None
    theirs: Theirs | None
    record: int | None
    record_language: str | None
    lead: int | None
    records: dict[str, Standing]  # by measure
    records_language: str
    records_in_python_3: bool
    spare: dict[str, int]
    points: float | None
    pages: dict[str, str]  # the statement and the explanations, by path from the root


@dataclass(frozen=True)
class Others:
    """The entries to compare with, by challenge."""

    entries: Mapping[str, list[Solution]]
    are_judged: bool

    def of(self, challenge: Challenge) -> list[Solution]:
        found = self.entries.get(challenge.name, [])
        return [each for each in found if not challenge.why_unjudged(each.path)]


@contextmanager
def scoring(
    challenges: Sequence[Challenge], others: Others, by: str | None
) -> Iterator[Iterator[Score]]:
    with parallel_map(partial(_job, others), challenges) as jobs, judged_in_order(jobs) as done:
        yield (_score(job, others, by) for job in done)


def _job(others: Others, challenge: Challenge) -> Job:
    job = job_for(challenge, recall=Recall.EVERYTHING)
    if job.reference and (minified := _minified(job.reference.source)):
        job.solutions.append(job.reference.trial(minified))
    if others.are_judged:
        known = {entry.source for entry in job.entries}
        unknown = {each.source: each for each in others.of(challenge) if each.source not in known}
        job.solutions += [each.trial(source) for source, each in unknown.items()]
    return job


def _minified(source: bytes) -> bytes | None:
    if (known := memory.recall(key := memory.key_of("pyminifier", source))) is not None:
        return bytes.fromhex(known)
    if minified := pyminifier(source):
        memory.remember(key, minified.hex())
    return minified


def _score(job: Job, others: Others, by: str | None) -> Score:
    challenge, reference, measure = job.challenge, job.reference, job.challenge.measure(by)
    size, best = _best_size(job, by), job.best(measure)
    earlier = others.of(challenge)
    theirs = _theirs(job, earlier, measure) if others.are_judged and earlier else None
    before = theirs.size if theirs else _least(earlier, measure)
    record, records = challenge.settings.record or Record(), _records(job)
    standing = records.get(measure.name)
    trials = (each for each in job.solutions if each.role == "trial")
    minified = next((each for each in trials if reference and each.path == reference.path), None)
    return Score(
        name=job.challenge.name,
        passed=job.passed,
        wrong=[*dict.fromkeys(solution.role for solution in job.wrong)],
        reference=BYTES.size(reference.source) if reference else None,
        pyminifier=BYTES.size(minified.source) if minified else None,
        pyminifier_passed=bool(minified and job.tallies[minified].passed) if reference else None,
        bytes=_best_size(job, "bytes"),
        characters=_best_size(job, "chars"),
        change=None if size is None or before is None else size - before,
        theirs=theirs,
        record=standing.record if standing else None,
        record_language=record.language if standing else None,
        lead=standing.lead if standing else None,
        records=records,
        records_language=record.language,
        records_in_python_3=is_python_3(record),
        spare=job.spare(best or job.entries[0]) if job.entries else {},
        points=challenge.venue.points(_best_size(job, "bytes")) if job.entries else None,
        pages=_pages(job),
    )


def is_python_3(record: Record) -> bool:
    return bool(_PYTHON_3.fullmatch(record.language.strip()))


def _records(job: Job) -> dict[str, Standing]:
    records = {}
    for by in MEASURES:
        if record := getattr(job.challenge.settings.record, by, None):
            size = _best_size(job, by)
            records[by] = Standing(record, None if size is None else record - size)
    return records


def _theirs(job: Job, entries: list[Solution], measure: Measure) -> Theirs:
    """A text that is also one of our entries was judged as that."""
    judged = (each for each in job.solutions if each.role != "reference")
    right = {each.source for each in judged if job.tallies[each].passed}
    return Theirs(
        _least([each for each in entries if each.source in right], measure),
        [shown(each.path) for each in entries if each.source not in right],
    )


def _least(entries: list[Solution], measure: Measure) -> int | None:
    return min((measure.size(each.source) for each in entries), default=None)


def _pages(job: Job) -> dict[str, str]:
    challenge = job.challenge
    paths: dict[str, Path | None] = {"statement": challenge.folder / "README.md"}
    for by in MEASURES:
        if best := job.best(challenge.measure(by)):
            paths[by] = challenge.explanation(best)
    return {
        key: os.path.relpath(path, challenge.root)
        for key, path in paths.items()
        if path and path.exists()
    }


def _best_size(job: Job, by: str | None) -> int | None:
    best = job.best(measure := job.challenge.measure(by))
    return measure.size(best.source) if best else None
