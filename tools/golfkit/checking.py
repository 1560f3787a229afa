"""Judging solutions on their case files, across all cores and in constant memory."""

import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import groupby

from golfkit.case import Input
from golfkit.challenge import CaseFile, Challenge, Role
from golfkit.errors import GolfError
from golfkit.hash_seeds import seeds_for
from golfkit.judge import judge
from golfkit.process.parallel import parallel_map
from golfkit.size import spare_bytes, without_spare_bytes
from golfkit.verdict import Outcome, Verdict

NAMES_KEPT = 8


@dataclass
class Tally:
    """How one solution did. Of failures that are alike, only the first is kept whole."""

    counts: Counter[Outcome] = field(default_factory=Counter)
    failures: dict[Outcome, tuple[CaseFile, Verdict]] = field(default_factory=dict)
    failed_names: list[str] = field(default_factory=list)

    @property
    def cases(self) -> int:
        return self.counts.total()

    @property
    def failed(self) -> int:
        return self.cases - self.counts[Outcome.PASSED] - self.counts[Outcome.NOT_RUN]

    @property
    def passed(self) -> bool:
        return 0 < self.counts[Outcome.PASSED] == self.cases

    def add(self, file: CaseFile, verdict: Verdict) -> None:
        self.counts[verdict.outcome] += 1
        if verdict.outcome not in (Outcome.PASSED, Outcome.NOT_RUN):
            self.failures.setdefault(verdict.outcome, (file, verdict))
            if len(self.failed_names) < NAMES_KEPT:
                self.failed_names.append(verdict.case.name)

    def merge(self, other: "Tally") -> None:
        self.counts += other.counts
        for outcome, failure in other.failures.items():
            self.failures.setdefault(outcome, failure)
        self.failed_names = (self.failed_names + other.failed_names)[:NAMES_KEPT]


@dataclass(eq=False)
class Job:
    """Sources to judge on some case files. The one labelled "reference" must also exit 0."""

    challenge: Challenge
    sources: dict[str, bytes]
    files: Sequence[CaseFile]
    all_files: Sequence[CaseFile]  # so that a file gets the same verdict alone as among the rest
    tallies: dict[str, Tally] = field(default_factory=dict)
    # Sources that have hung. Waiting for each further case would teach nothing.
    hung: set[str] = field(default_factory=set)

    @property
    def entry(self) -> bytes | None:
        return self.sources.get("entry")

    @property
    def wrong(self) -> list[Role]:
        """The reference first: when it fails too, it is the one that says what is amiss."""
        roles: list[Role] = ["reference", "entry"]
        return [role for role in roles if role in self.tallies and not self.tallies[role].passed]

    @property
    def passed(self) -> bool | None:
        """None for a challenge that nobody has played and whose reference is not wrong."""
        return None if self.entry is None and not self.wrong else not self.wrong

    @property
    def spare(self) -> dict[str, int]:
        """The entry's spare bytes, unless it needs them, as a quine needs its final newline."""
        stripped = self.tallies.get("stripped")
        needed = stripped and not stripped.passed and "entry" not in self.wrong
        return {} if needed else spare_bytes(self.entry or b"")


def job_for(
    challenge: Challenge, entry: bytes | None = None, files: Sequence[CaseFile] = ()
) -> Job:
    """The job of judging this entry alone, or else the challenge's own solutions."""
    sources: dict[str, bytes] = (
        {role: challenge.source(role) for role in challenge.solutions()}
        if entry is None
        else {"entry": entry}
    )
    all_files = challenge.case_files()
    return Job(challenge, with_stripped(challenge, sources), files or all_files, all_files)


def with_stripped(challenge: Challenge, sources: dict[str, bytes]) -> dict[str, bytes]:
    """Add the entry without its spare bytes, where a checker may want them."""
    if challenge.has_checker and spare_bytes(sources.get("entry", b"")):
        return sources | {"stripped": without_spare_bytes(sources["entry"])}
    return sources


@contextmanager
def checking(
    jobs: Iterable[Job], abandon: threading.Event | None = None
) -> Iterator[Iterator[Job]]:
    """The jobs in order, each with its tallies filled in."""
    tasks = ((job, file) for job in jobs for file in job.files)
    with parallel_map(_check_task, tasks, abandon) as results:
        yield (_totalled(job, parts) for job, parts in groupby(results, lambda part: part[0]))


def check(job: Job, abandon: threading.Event | None = None) -> Job:
    with checking([job], abandon) as done:
        return next(done)


def check_file(job: Job, file: CaseFile) -> dict[str, Tally]:
    cases = file.load()
    tallies = {label: Tally() for label in job.sources}
    before = _another_call(job, file) if len(cases) == 1 else []
    for label, tally in tallies.items():
        if label in job.hung:
            tally.counts[Outcome.NOT_RUN] = len(cases)
            continue
        role: Role = "reference" if label == "reference" else "entry"
        source = job.sources[label]
        seeds = seeds_for(source, len(cases) * len(job.all_files))
        for verdict in judge(job.challenge, source, cases, role=role, seeds=seeds, before=before):
            tally.add(file, verdict)
        if Outcome.TIME_LIMIT in tally.counts:
            job.hung.add(label)
    return tallies


def _another_call(job: Job, file: CaseFile) -> list[Input]:
    """An input from the file before, to show up a function that remembers its earlier calls."""
    if job.challenge.kind == "function" and len(job.all_files) > 1:
        with suppress(GolfError):  # that file is reported in its own turn
            return [job.all_files[job.all_files.index(file) - 1].load()[0].input]
    return []


def _check_task(task: tuple[Job, CaseFile]) -> tuple[Job, dict[str, Tally]]:
    return task[0], check_file(*task)


def _totalled(job: Job, parts: Iterable[tuple[Job, dict[str, Tally]]]) -> Job:
    for _, tallies in parts:
        for label, tally in tallies.items():
            job.tallies.setdefault(label, Tally()).merge(tally)
    return job
