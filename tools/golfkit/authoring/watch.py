"""Judging a challenge again each time that one of its files is saved."""

import threading
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import watchfiles

from golfkit.course.challenge import Challenge
from golfkit.course.scripts import forget_scripts
from golfkit.course.solutions import owner_of
from golfkit.errors import GolfError
from golfkit.formats.listing import is_hidden
from golfkit.judging.batches import Job, job_for, judged


@dataclass
class Session:
    """What is remembered from save to save."""

    root: Path
    name: str
    by: str | None
    entry: Path | None  # to be judged alone
    best: int | None = None  # the size of the shortest entry that has passed
    last_failure: str | None = None

    def round(self, saved: threading.Event) -> Job:
        """Judge once. A further save abandons the round with CancelledError."""
        forget_scripts()
        challenge = Challenge(self.root, self.name)
        chosen = [challenge.solution("entry", self.entry)] if self.entry else []
        suspects = [file for file in challenge.case_files if file.name == self.last_failure]
        job = judged(job_for(challenge, chosen, suspects), saved)
        if suspects and not job.wrong:
            job = judged(job_for(challenge, chosen), saved)
        if job.wrong:
            file, _ = next(iter(job.tallies[job.wrong[0]].failures.values()))
            self.last_failure = file.name
        is_whole = len(job.files) == len(challenge.case_files)
        if is_whole and (best := job.best(measure := challenge.measure(self.by))):
            size = measure.size(best.source)
            self.best = min(size, self.best or size)
        return job


@dataclass(frozen=True)
class Round:
    result: Job | GolfError | OSError
    best_before: int | None


def rounds(
    challenge: Challenge, by: str | None, entry: Path | None
) -> Generator[Round, None, None]:
    """A round now and after each save, for ever. A fault in a file is one round's result."""
    session = Session(challenge.root, challenge.name, by, entry)
    with _watching(challenge, entry.resolve() if entry else None) as saved:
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
def _watching(challenge: Challenge, entry: Path | None) -> Iterator[threading.Event]:
    """An event that is set once the watch has begun, and on each save.

    Folders are watched rather than files, since many editors save by renaming a new file.
    """
    saved, stop = threading.Event(), threading.Event()
    solutions = entry or challenge.path("entry"), challenge.path("reference")
    solutions[0].parent.mkdir(exist_ok=True)
    challenge.folder.mkdir(parents=True, exist_ok=True)
    places = (*(path.parent for path in solutions), challenge.folder)
    folders = [folder for folder in places if folder.is_dir()]

    def matters(_: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        if path.is_relative_to(challenge.folder):
            return not (is_hidden(path) or is_hidden(path.parent) or name.endswith("~"))
        is_rival = path.suffix == ".py" and owner_of(challenge.root, path.stem) == challenge.name
        return path in solutions or (is_rival and path.parent == solutions[0].parent)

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
