"""Judging a stream of ideas for one challenge. Most are wrong, so a failure must be cheap."""

import math
from contextlib import ExitStack
from dataclasses import replace
from functools import cache

from golfkit.budget import TRIES_A_SECOND, Budget
from golfkit.course.challenge import Challenge
from golfkit.course.purity import is_pure_solution
from golfkit.course.solutions import Solution
from golfkit.errors import GolfError, without_warnings
from golfkit.execution.pythons import RUNNING
from golfkit.execution.run import Outcome, Run
from golfkit.formats.case import Case
from golfkit.inputs.domain import load_domain
from golfkit.inputs.fuzz import Hunt
from golfkit.judging.batches import job_for, judged
from golfkit.judging.judge import decide, judge
from golfkit.judging.verdict import Verdict
from golfkit.judging.warm_runs import Warm, channel_to_warm
from golfkit.packing.encoding import decoded

PATIENCE, SLOWDOWN = 0.6, 15  # seconds for a case; or so many times what a known solution takes
FEWEST_INPUTS, SEED, SHRINK_SECONDS = 100, 1, 1  # for the generator
# An idea with one of these may see, or change, what the warm interpreter shares among them all.
_NOTICES_WARMTH = (
    b"__",
    b"sys.set",
    b"sys.stderr",
    b"from sys",
    b"os.",
    b"getcontext",
    b"hash",
    b"sleep",
)


class Trials(ExitStack):
    def __init__(self, challenge: Challenge, seconds: float | None) -> None:
        """`seconds` is what an idea gets for a case, if the user has said."""
        super().__init__()
        self._challenge, self._seconds = challenge, seconds
        self._cases = sorted(challenge.cases(), key=lambda case: len(case.input.key()))
        self._has_files = any(case.input.files for case in self._cases)
        self._own = challenge.solutions()
        self._warm: Warm | None = None
        self._paces: dict[str, float] = {}  # by the input
        self._domain = cache(lambda: load_domain(challenge))

    def failure(self, source: bytes) -> Verdict | None:
        """None only if the judge passes it, on the cases and on the generator's inputs."""
        found = self._quick_failure(source) or self._judged(source) or self._fuzzed(source)
        if found:  # the next idea is likely to fail there too
            self._cases.sort(key=lambda case: case.input != found.case.input)
            if self._cases[0].input != found.case.input:
                self._cases.insert(0, found.case)
        return found

    def _quick_failure(self, source: bytes) -> Verdict | None:
        challenge, first = self._challenge, self._cases[0]
        if challenge.venue.refusal(source):
            return None
        try:
            with without_warnings():
                compile(source, "entry.py", "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            if challenge.python is RUNNING:  # else the syntax may only be newer than ours
                return _crash(first, f"{type(error).__name__}: {error}")
        is_warm = is_pure_solution(source) and not any(map(source.__contains__, _NOTICES_WARMTH))
        is_warm &= not self._has_files
        cases = self._cases if is_warm else [first]  # the judge is quicker at the rest
        return next(filter(None, (self._within_time(source, e, is_warm) for e in cases)), None)

    def _within_time(self, source: bytes, case: Case, is_warm: bool) -> Verdict | None:
        """An endless loop must cost little, so an idea gets far less than the time limit."""
        limit, run = self._challenge.settings.time_limit, self._warmly if is_warm else self._coldly
        seconds = min(self._seconds or PATIENCE, limit)
        verdict = run(source, case, seconds)
        is_late = verdict and verdict.outcome is Outcome.TIME_LIMIT and not self._seconds
        if is_late and seconds < limit and (more := SLOWDOWN * self._pace(case)) > 2 * seconds:
            verdict = run(source, case, seconds := min(more, limit))
        if verdict and verdict.outcome is Outcome.TIME_LIMIT and seconds < limit:
            reason = f"still running after {seconds:.2g} s; --time allows up to {limit:g}"
            return replace(verdict, reason=reason)
        return verdict

    def _pace(self, case: Case) -> float:
        """The seconds that the slowest of the challenge's own solutions takes on it."""
        challenge, key = self._challenge, case.input.key()
        if key not in self._paces:
            runs = (judge(challenge, e.source, [case], role=e.role, seeds=[0]) for e in self._own)
            self._paces[key] = max((each.seconds for (each,) in runs if each.passed), default=0)
        return self._paces[key]

    def _coldly(self, source: bytes, case: Case, seconds: float) -> Verdict | None:
        (verdict,) = judge(self._challenge, source, [case], seeds=[0], time_limit=seconds)
        return None if verdict.passed else verdict

    def _warmly(self, source: bytes, case: Case, seconds: float) -> Verdict | None:
        challenge, budget = self._challenge, Budget.timed(math.inf)
        if not self._warm:
            channel = channel_to_warm(challenge, challenge.settings.time_limit)
            self._warm = Warm(challenge, self.enter_context(channel))
        try:
            (result,) = self._warm.run(
                decoded(source), [case.input], seconds * TRIES_A_SECOND, budget
            )
        except (GolfError, OSError, SyntaxError, UnicodeError):
            self._warm = None
            return self._coldly(source, case, seconds)
        if result.error.startswith(("RecursionError", "MemoryError")):  # those limits differ here
            return self._coldly(source, case, seconds)
        if result.ending == "slow":
            return Verdict(case, Run(fault=Outcome.TIME_LIMIT), Outcome.TIME_LIMIT)
        if result.ending == "failed":
            return _crash(case, result.error)
        status = int(result.ending != "answered")
        run = Run(challenge.kind.output_from_stream(result.output), 0, status, result.error)
        verdict = decide(challenge, source, case, run)
        return None if verdict.passed else verdict

    def _judged(self, source: bytes) -> Verdict | None:
        entry = Solution(self._challenge.path("entry"), "entry", source)
        tally = judged(job_for(self._challenge, [entry])).tallies[entry]
        return next((verdict for _, verdict in tally.failures.values()), None)

    def _fuzzed(self, source: bytes) -> Verdict | None:
        """As in pytest, inferred inputs fail nothing: they may lie outside the statement."""
        challenge = self._challenge
        if not (challenge.generator.exists() and challenge.path("reference").exists()):
            return None
        domain, most = self._domain(), max(challenge.settings.fuzz_inputs, FEWEST_INPUTS)
        assert domain
        hunt = Hunt(challenge, source, domain, SEED, None, most, SHRINK_SECONDS, remembers=True)
        hunt.run()
        return hunt.failure


def _crash(case: Case, error: str) -> Verdict:
    return Verdict(case, Run(None, 0, 1, error, Outcome.CRASH, error), Outcome.CRASH, error)
