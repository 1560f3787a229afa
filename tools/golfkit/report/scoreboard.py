"""The scoreboard's figures."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from golfkit.course import git
from golfkit.course.challenge import Challenge
from golfkit.execution.parallel import parallel_map
from golfkit.judging.batches import Job, job_for, judged_in_order
from golfkit.measure import BYTES, CHARACTERS
from golfkit.shorten.minifiers import pyminifier


@dataclass(frozen=True)
class Score:
    """One row. An entry that fails has no `bytes`, nor any figure that follows from them."""

    name: str
    passed: bool | None
    wrong: list[str]
    reference: int | None
    pyminifier: int | None
    pyminifier_passed: bool | None
    bytes: int | None
    characters: int | None
    change: int | None
    record: int | None
    record_language: str | None
    lead: int | None
    spare: dict[str, int]


@contextmanager
def scoring(challenges: Sequence[Challenge], revision: str) -> Iterator[Iterator[Score]]:
    paths = [challenge.path("entry") for challenge in challenges]
    earlier = git.committed(challenges[0].root, paths, revision)
    with parallel_map(_job_with_minified, challenges) as jobs, judged_in_order(jobs) as done:
        yield (_score(job, earlier[job.challenge.path("entry")]) for job in done)


def _job_with_minified(challenge: Challenge) -> Job:
    job = job_for(challenge)
    if job.reference and (minified := pyminifier(job.reference.source)):
        job.solutions.append(job.reference.trial(minified))
    return job


def _score(job: Job, earlier: bytes | None) -> Score:
    reference, record = job.reference, job.challenge.settings.record
    entry = None if job.entry in job.wrong else job.entry
    size = BYTES.size(entry.source) if entry else None
    trials = (each for each in job.solutions if each.role == "trial")
    minified = next((each for each in trials if reference and each.path == reference.path), None)
    return Score(
        name=job.challenge.name,
        passed=job.passed,
        wrong=[solution.role for solution in job.wrong],
        reference=BYTES.size(reference.source) if reference else None,
        pyminifier=BYTES.size(minified.source) if minified else None,
        pyminifier_passed=bool(minified and job.tallies[minified].passed) if reference else None,
        bytes=size,
        characters=CHARACTERS.size(entry.source) if entry else None,
        change=BYTES.change(entry.source, earlier) if entry else None,
        record=record.bytes if record else None,
        record_language=record.language if record else None,
        lead=record.bytes - size if record and size is not None else None,
        spare=job.spare(job.entry) if job.entry else {},
    )
