"""Judging a challenge again each time that one of its files is saved."""

import threading
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import watchfiles

from golfkit.course.challenge import Challenge
from golfkit.errors import GolfError
from golfkit.formats.listing import is_hidden
from golfkit.judging.batches import Job, job_for, judged
from golfkit.measure import BYTES


@dataclass
class Session:
    """What is remembered from save to save."""

    root: Path
    name: str
    best: int | None = None  # the size of the shortest entry that has passed
    last_failure: str | None = None

    def round(self, saved: threading.Event) -> Job:
        """Judge once. A further save abandons the round with CancelledError."""
        job = job_for(Challenge(self.root, self.name))
        suspects = [file for file in job.files if file.name == self.last_failure]
        first = (
            judged(replace(job, files=suspects, tallies={}, hung=set()), saved)
            if suspects
            else None
        )
        job = first if first and first.wrong else judged(job, saved)
        if job.wrong:
            file, _ = next(iter(job.tallies[job.wrong[0]].failures.values()))
            self.last_failure = file.name
        if job.passed and job.entry is not None:
            size = BYTES.size(job.entry.source)
            self.best = min(size, self.best or size)
        return job


@dataclass(frozen=True)
class Round:
    result: Job | GolfError | OSError
    best_before: int | None


def rounds(challenge: Challenge) -> Generator[Round, None, None]:
    """A round now and after each save, for ever. A fault in a file is one round's result."""
    session = Session(challenge.root, challenge.name)
    with _watching(challenge) as saved:
        while saved.wait():
            saved.clear()
            best = session.best
            try:
                yield Round(session.round(saved), best)
            except (GolfError, OSError) as fault:
                yield Round(fault, best)
            except CancelledError:
                continue


@contextmanager
def _watching(challenge: Challenge) -> Iterator[threading.Event]:
    """An event that is set once the watch has begun, and on each save.

    Folders are watched rather than files, since many editors save by renaming a new file.
    """
    saved, stop = threading.Event(), threading.Event()
    solutions = challenge.path("entry"), challenge.path("reference")
    solutions[0].parent.mkdir(exist_ok=True)
    challenge.folder.mkdir(exist_ok=True)
    places = (*(path.parent for path in solutions), challenge.folder)
    folders = [folder for folder in places if folder.is_dir()]

    def matters(_: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        if path.is_relative_to(challenge.folder):
            return not (is_hidden(path) or is_hidden(path.parent) or name.endswith("~"))
        return path in solutions

    def listen() -> None:
        batches = watchfiles.watch(
            *folders, watch_filter=matters, stop_event=stop, rust_timeout=100, yield_on_timeout=True
        )
        for number, changes in enumerate(batches):
            if changes or number == 0:
                saved.set()

    listener = threading.Thread(target=listen, daemon=True)
    listener.start()
    try:
        yield saved
    finally:
        stop.set()
        listener.join()
