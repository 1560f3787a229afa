"""The scoreboard's figures."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.execution.parallel import parallel_map
from golfkit.judging import memory
from golfkit.judging.batches import Job, Recall, job_for, judged_in_order
from golfkit.measure import BYTES, MEASURES
from golfkit.shorten.minifiers import pyminifier


@dataclass(frozen=True)
class Score:
    """One row, for the shortest passing entries. `change`, `record` and `lead` follow --by."""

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
    points: float | None
    pages: dict[
        str, str
    ]  # the statement and the explanations that there are, by path from the root


@contextmanager
def scoring(
    challenges: Sequence[Challenge], earlier: Mapping[str, list[Solution]], by: str | None
) -> Iterator[Iterator[Score]]:
    """`earlier` holds the entries to compare with, by challenge."""
    with parallel_map(_job_with_minified, challenges) as jobs, judged_in_order(jobs) as done:
        yield (_score(job, earlier.get(job.challenge.name, []), by) for job in done)


def _job_with_minified(challenge: Challenge) -> Job:
    job = job_for(challenge, recall=Recall.EVERYTHING)
    if job.reference and (minified := _minified(job.reference.source)):
        job.solutions.append(job.reference.trial(minified))
    return job


def _minified(source: bytes) -> bytes | None:
    if (known := memory.recall(key := memory.key_of("pyminifier", source))) is not None:
        return bytes.fromhex(known)
    if minified := pyminifier(source):
        memory.remember(key, minified.hex())
    return minified


def _score(job: Job, earlier: list[Solution], by: str | None) -> Score:
    challenge, reference, record = job.challenge, job.reference, job.challenge.settings.record
    measure = challenge.measure(by)
    size, before = _best_size(job, by), min((measure.size(e.source) for e in earlier), default=None)
    to_beat, best = getattr(record, measure.name, None), job.best(measure)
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
        record=to_beat,
        record_language=record.language if record and to_beat else None,
        lead=to_beat - size if to_beat and size is not None else None,
        spare=job.spare(best or job.entries[0]) if job.entries else {},
        points=challenge.venue.points(_best_size(job, "bytes")) if job.entries else None,
        pages=_pages(job),
    )


def _pages(job: Job) -> dict[str, str]:
    challenge, paths = job.challenge, {"statement": job.challenge.folder / "README.md"}
    for by in MEASURES:
        if best := job.best(challenge.measure(by)):
            own, usual = best.path.with_suffix(".md"), challenge.path("entry").with_suffix(".md")
            paths[by] = own if own.exists() else usual
    return {
        key: str(path.relative_to(challenge.root)) for key, path in paths.items() if path.exists()
    }


def _best_size(job: Job, by: str | None) -> int | None:
    best = job.best(measure := job.challenge.measure(by))
    return measure.size(best.source) if best else None
