"""Judging solutions on their case files, across all cores and in constant memory."""

import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import chain, islice

from golfkit.course import scripts
from golfkit.course.challenge import Challenge
from golfkit.course.purity import is_pure_solution
from golfkit.course.solutions import Solution
from golfkit.errors import GolfError
from golfkit.execution.parallel import WORKERS, parallel_map
from golfkit.execution.run import Outcome
from golfkit.formats.case import CaseFile, Input
from golfkit.formats.files import digest
from golfkit.judging import memory
from golfkit.judging.hash_seeds import seeds_for
from golfkit.judging.judge import judge
from golfkit.judging.verdict import Verdict
from golfkit.measure import Measure, spare_bytes, without_spare_bytes

NAMES_KEPT = LARGEST_SHARE = 8
# These may turn out otherwise on another day, so they are never remembered.
UNSTEADY = frozenset({Outcome.TIME_LIMIT, Outcome.MEMORY_LIMIT, Outcome.ENDLESS})


class Recall(IntEnum):
    """Which earlier results may stand in for a run."""

    REFERENCE = 0  # its passes; entries always really run
    PASSES = 1
    EVERYTHING = 2  # a remembered failure has only its counts, and nothing to show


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
    """Solutions to judge on some case files."""

    challenge: Challenge
    solutions: list[Solution]
    files: Sequence[CaseFile]
    recall: Recall = Recall.REFERENCE
    tallies: dict[Solution, Tally] = field(default_factory=dict)
    # Waiting for each further case of a solution that has hung would teach nothing.
    hung: set[Solution] = field(default_factory=set)

    @cached_property
    def shares(self) -> list[Sequence[CaseFile]]:
        """Where there are many files, a thread takes several: waking for each one costs."""
        size = min(1 + len(self.files) // (32 * WORKERS), LARGEST_SHARE)
        return [self.files[at : at + size] for at in range(0, len(self.files), size)]

    @cached_property
    def keys(self) -> dict[Solution, bytes | None]:
        """Under which each solution's results are remembered, if they are."""
        return {each: self._key(each) for each in self.solutions}

    def _key(self, solution: Solution) -> bytes | None:
        is_reference, challenge = solution.role == "reference", self.challenge
        if not (memory.is_used() and (is_reference or self.recall)):
            return None
        if not is_pure_solution(solution.source):
            return None
        rules = memory.rules_of(challenge)
        return memory.key_of(rules, challenge.fingerprint, is_reference, solution.source)

    @property
    def entries(self) -> list[Solution]:
        return [each for each in self.solutions if each.role == "entry"]

    @property
    def reference(self) -> Solution | None:
        return next((each for each in self.solutions if each.role == "reference"), None)

    @property
    def wrong(self) -> list[Solution]:
        """The reference first: when it fails too, it is the one that says what is amiss."""
        judged = (each for each in (self.reference, *self.entries) if each)
        return [each for each in judged if not self.tallies[each].passed]

    @property
    def passed(self) -> bool | None:
        """None for a challenge that nobody has played and whose reference is not wrong."""
        return None if not self.entries and not self.wrong else not self.wrong

    def best(self, measure: Measure) -> Solution | None:
        """The shortest entry that passes."""
        passing = (each for each in self.entries if self.tallies[each].passed)
        return min(passing, key=lambda each: measure.size(each.source), default=None)

    def spare(self, entry: Solution) -> dict[str, int]:
        """The entry's spare bytes, unless it needs them, as a quine needs its final newline."""
        stripped = self.tallies.get(_stripped(entry))
        needed = stripped and not stripped.passed and entry not in self.wrong
        counted = self.challenge.venue.counted(entry.source, self.challenge.kind.function)
        return {} if needed else spare_bytes(counted)


Part = tuple[Job, dict[Solution, Tally]]  # what some case files add to a job


def _stripped(entry: Solution) -> Solution:
    return entry.trial(without_spare_bytes(entry.source))


def job_for(
    challenge: Challenge,
    chosen: Sequence[Solution] = (),
    files: Sequence[CaseFile] = (),
    recall: Recall = Recall.REFERENCE,
) -> Job:
    """The job of judging these solutions alone, or else all the challenge's own."""
    solutions = [*chosen] or challenge.solutions()
    if challenge.has_checker:  # only a checker can tell an entry from the same one stripped
        solutions += [
            _stripped(s) for s in solutions if s.role == "entry" and spare_bytes(s.source)
        ]
    return Job(challenge, solutions, files or challenge.case_files, recall)


@contextmanager
def judged_in_order(
    jobs: Iterable[Job], abandon: threading.Event | None = None
) -> Iterator[Iterator[Job]]:
    """The jobs, each with its tallies filled in."""
    tasks = ((job, files) for job in jobs for files in job.shares)
    with parallel_map(lambda task: (task[0], _judge_files(*task)), tasks, abandon) as results:
        yield (_totalled(first, results) for first in results)


def judged(job: Job, abandon: threading.Event | None = None) -> Job:
    with judged_in_order([job], abandon) as done:
        return next(done)


def _judge_files(job: Job, files: Sequence[CaseFile]) -> dict[Solution, Tally]:
    return _merged(_judge_file(job, file) for file in files)


def _merged(parts: Iterable[dict[Solution, Tally]]) -> dict[Solution, Tally]:
    totals: dict[Solution, Tally] = {}
    for tallies in parts:
        for solution, tally in tallies.items():
            totals.setdefault(solution, Tally()).merge(tally)
    return totals


def _judge_file(job: Job, file: CaseFile) -> dict[Solution, Tally]:
    keys = {each: key and memory.key_of(key, file.path) for each, key in job.keys.items()}
    tallies = {each: _recalled(key, job.recall) for each, key in keys.items()}
    known = {each: tally for each, tally in tallies.items() if tally}
    fresh = _run(job, [each for each in job.solutions if each not in known], file)
    for solution, tally in fresh.items():
        is_steady = solution not in job.hung and UNSTEADY.isdisjoint(tally.counts)
        if (key := keys[solution]) and is_steady and _is_unchanged(job.challenge, file):
            files = scripts.files_read() if job.challenge.has_checker else {}
            memory.remember(key, tally.counts, files)
    return known | fresh


def _recalled(key: bytes | None, recall: Recall) -> Tally | None:
    if not (counts := key and memory.recall(key)):
        return None
    tally = Tally(Counter({Outcome(outcome): count for outcome, count in counts.items()}))
    return tally if tally.passed or recall is Recall.EVERYTHING else None


def _is_unchanged(challenge: Challenge, file: CaseFile) -> bool:
    """A file may have been saved between the taking of its digest and its reading."""
    names = (str(path.relative_to(challenge.folder)) for path in file.paths)
    return [*map(challenge.contents.get, names)] == [*map(digest, file.paths)]


def _run(job: Job, solutions: list[Solution], file: CaseFile) -> dict[Solution, Tally]:
    """A file gets the same verdicts alone as among the rest."""
    challenge, cases = job.challenge, file.load() if solutions else []
    tallies = {solution: Tally() for solution in solutions}
    before = _another_call(challenge, file) if len(cases) == 1 else []
    for solution, tally in tallies.items():
        if solution in job.hung:
            tally.counts[Outcome.NOT_RUN] = len(cases)
            continue
        source, role = solution.source, solution.role
        seeds = seeds_for(source, len(cases) * len(challenge.case_files))
        for verdict in judge(challenge, source, cases, role=role, seeds=seeds, before=before):
            tally.add(file, verdict)
        if Outcome.TIME_LIMIT in tally.counts:
            job.hung.add(solution)
    return tallies


def _another_call(challenge: Challenge, file: CaseFile) -> list[Input]:
    """An input from the file before, to show up a function that remembers its earlier calls."""
    if challenge.kind.shares_process and len(challenge.case_files) > 1:
        with suppress(GolfError):  # that file is reported in its own turn
            return [challenge.file_before[file.path].load()[0].input]
    return []


def _totalled(first: Part, later: Iterator[Part]) -> Job:
    """The job's parts are counted: to look for the next job's first would mean waiting for it."""
    job = first[0]
    parts = chain([first], islice(later, len(job.shares) - 1))
    job.tallies = _merged(tallies for _, tallies in parts)
    return job
