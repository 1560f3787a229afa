"""Setting the evidence up for one search, and what it amounts to in the end."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from golfkit.budget import Budget
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.execution.run import Run
from golfkit.formats.case import Case
from golfkit.formats.files import shown
from golfkit.inputs.domain import load_domain
from golfkit.judging.judge import decide
from golfkit.packing.encoding import encoded
from golfkit.shorten.evidence import subjects
from golfkit.shorten.evidence.answering import Answerer
from golfkit.shorten.evidence.gathering import Gatherer
from golfkit.shorten.evidence.oracle import Oracle
from golfkit.shorten.evidence.pool import Pool
from golfkit.shorten.evidence.sieve import ColdSieve, Sample, Sieve, WarmSieve, warm_sieve
from golfkit.shorten.evidence.subjects import Subject, WrongReference, require_right
from golfkit.shorten.evidence.trust import Trust

COST_OF_A_TRIAL = 250  # tries, to see that the sieve passes the start


@dataclass(frozen=True)
class Review:
    """What the inputs covered, and what they held back."""

    trust: Trust
    inputs: int
    by_entry: bool  # whether the entry itself answered the new inputs
    whole: int | None  # the size of a finite domain
    left_out: int  # far-fetched inputs on which the entry itself differs from the reference
    reaches_out: bool
    scarce: tuple[int, Any] | None  # how few inputs gave another answer than this usual one
    untested: list[str]  # pieces of code that no input tests
    doubted: list[str]  # conditions whose effect others hide
    not_run: list[str]  # cases that the start itself never met


@contextmanager
def evidence_for(
    challenge: Challenge, entry: Solution | None, budget: Budget
) -> Iterator["Evidence"]:
    """It starts with the cases alone. Its processes and files all go with the block."""
    cases = sorted(challenge.cases(), key=lambda case: len(case.input.key()))
    standard, start = subjects.examined(challenge, entry, cases, budget)
    with warm_sieve(challenge, standard.was_read) as warm:
        yield Evidence(warm, cases, standard, start, budget)


class Evidence:
    def __init__(
        self, warm: WarmSieve, cases: list[Case], standard: Subject, start: Subject, budget: Budget
    ) -> None:
        self.challenge, self.cases, self.start = warm.challenge, cases, start
        self._standard, self._budget = standard, budget
        self._cases_run = start.judged
        self._reaches_out = standard.may_reach_out or start.may_reach_out
        answerer = self._with_cases(warm)
        self.pool = answerer.pool
        # Only the warm interpreter sees what a function does to its arguments.
        is_unwatched = self.challenge.kind.function and self.pool.sieve is not warm
        is_locked = self._reaches_out or is_unwatched
        domain = None if is_locked else load_domain(self.challenge, encoded(standard.inner))
        self.whole = len(domain.whole) if domain and domain.whole else None
        self.gatherer = Gatherer(answerer, domain, start.inner, budget)
        if domain and not self.gatherer.is_exhaustive:
            answerer.trace(self.pool.samples[: self._cases_run])
            self.pool.note(range(len(cases)))
        # Inputs can be slow to come, and an entry seldom shrinks without a guess.
        self.oracle = Oracle(self.gatherer, budget, gives_credit=start.solution.role == "entry")

    def _with_cases(self, warm: WarmSieve) -> Answerer:
        """On the warm sieve, if that treats the cases as the judge does."""
        standard, start, cases = self._standard, self.start, self.cases
        warm.preload(standard.inner + "\n" + start.inner)
        cold = ColdSieve(self.challenge, standard.touches | start.touches)
        # In the warm interpreter, one run would find the files of another.
        needs_folder = cold.leash or any(case.input.files for case in cases)
        sieves: list[Sieve] = [cold] if needs_folder else [warm, cold]
        for sieve in sieves:
            answerer = Answerer(Pool(sieve, standard.inner, self._budget), standard, start)
            cost = subjects.allowance_for_cases(self._budget)
            run = answerer.run_cases(cases, self._for_certain(cost))
            if run and self._are_right(run):
                answerer.pool.add(run + answerer.on_trust(cases[len(run) :], run))
                if sieve is cold or self._passes_start(answerer.pool):
                    self._cases_run = max(self._cases_run, len(run))
                    return answerer
        require_right(self.challenge, standard.solution, cases)
        raise WrongReference(f"{shown(standard.solution.path)} does not pass its cases every time")

    def _for_certain(self, cost: float) -> Budget:
        """Work that a counted search does on top of its tries, and a timed one however late."""
        budget = self._budget
        return Budget.counted(cost) if budget.is_counted else budget.at_least(cost).next(cost)

    def _are_right(self, samples: list[Sample]) -> bool:
        kind, solution = self.challenge.kind, self._standard.solution
        # An animation's frames take long to work out, so a few stand for the rest.
        for sample in samples[: 2 if kind.uses_terminal else None]:
            case, run = sample.case(kind), Run(kind.output_from_stream(sample.output))
            if not decide(self.challenge, solution.source, case, run, solution.role).passed:
                require_right(self.challenge, solution, [case])
                return False
        return True

    def _passes_start(self, pool: Pool) -> bool:
        """A start that keeps a cache or the like leaves candidates free to keep one too."""
        for pool.keeps_no_state in (True, False):
            if (fault := pool.fault(self.start.inner, self._for_certain(COST_OF_A_TRIAL))) is None:
                return True
        require_right(self.challenge, self.start.solution, [self.cases[max(fault or 0, 0)]])
        return False

    def check_start(self, numbers: Iterable[int]) -> None:
        """On those of these cases that it never met: what fails candidates may fail it too."""
        if unmet := [self.cases[n] for n in numbers if self._cases_run <= n < len(self.cases)]:
            require_right(self.challenge, self.start.solution, unmet)

    @contextmanager
    def spare_sieves(self, count: int) -> Iterator[list[Callable[[], None]]]:
        """For each copy of this process, a call that moves it to a sieve of its own."""
        with ExitStack() as stack:
            count *= isinstance(self.pool.sieve, WarmSieve)
            started = (warm_sieve(self.challenge, self._standard.was_read) for _ in range(count))
            yield [partial(self._move_to, stack.enter_context(each)) for each in started]

    def _move_to(self, sieve: WarmSieve) -> None:
        sieve.preload(self._standard.inner + "\n" + self.start.inner)
        sieve.load(self.pool.samples)
        self.pool.sieve = sieve

    def generated(self) -> Sequence[Sample]:
        """For the judge: the refuters, then the newest, which played least part in the search."""
        pool = self.pool
        newest = reversed(range(len(self.cases), len(pool.samples)))
        return [pool.samples[n] for n in dict.fromkeys([*pool.refuters, *pool.large, *newest])]

    def review(self, text: str) -> Review:
        pool, vouching = self.pool, self.oracle.vouching
        has_reference = self.challenge.path("reference").exists()
        usual = pool.usual if vouching.lacks_unusual else None
        return Review(
            trust=vouching.trust,
            inputs=len(pool.samples),
            by_entry=len(pool.samples) > len(self.cases) and not has_reference,
            whole=self.whole,
            left_out=self.gatherer.answerer.left_out,
            reaches_out=self._reaches_out,
            scarce=(len(pool.unusual), usual.output) if usual else None,
            untested=vouching.untested(text) if vouching.trust else [],
            doubted=sorted(each for each in self.oracle.doubted if each in text),
            not_run=[case.name for case in self.cases[self._cases_run :]],
        )
