"""The scoreboard's figures."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from golfkit import git
from golfkit.challenge import Challenge
from golfkit.checking import Job, checking, job_for
from golfkit.minifiers import pyminifier
from golfkit.process.parallel import parallel_map
from golfkit.size import change, characters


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
    earlier = git.committed_entries(challenges, revision)
    with parallel_map(_job_with_minified, challenges) as jobs, checking(jobs) as done:
        yield (_score(job, earlier[job.challenge.name]) for job in done)


def _job_with_minified(challenge: Challenge) -> Job:
    job = job_for(challenge)
    if "reference" in job.sources and (minified := pyminifier(job.sources["reference"])):
        job.sources["pyminifier"] = minified
    return job


def _score(job: Job, earlier: bytes | None) -> Score:
    sizes = {label: len(source) for label, source in job.sources.items()}
    entry = None if "entry" in job.wrong else job.entry
    record = job.challenge.settings.record
    minified = job.tallies.get("pyminifier")
    return Score(
        name=job.challenge.name,
        passed=job.passed,
        wrong=[*job.wrong],
        reference=sizes.get("reference"),
        pyminifier=sizes.get("pyminifier"),
        pyminifier_passed=bool(minified and minified.passed) if "reference" in sizes else None,
        bytes=None if entry is None else len(entry),
        characters=None if entry is None else characters(entry),
        change=change(entry, earlier),
        record=record.bytes if record else None,
        record_language=record.language if record else None,
        lead=record.bytes - len(entry) if record and entry is not None else None,
        spare=job.spare,
    )
