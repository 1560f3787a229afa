"""The last stage of shortening: the judge checks the best version and, if it fails, the next."""

import bisect
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from golfkit.budget import CORES_IF_COUNTED, TRIES_A_SECOND, Budget
from golfkit.execution.parallel import CORES
from golfkit.judging.hash_seeds import seeds_for
from golfkit.packing.candidates import Form
from golfkit.shorten.evidence.evidence import Evidence
from golfkit.shorten.evidence.sieve import SLOWDOWN, Sample
from golfkit.shorten.evidence.trust import Trust
from golfkit.shorten.evidence.verifying import MOST_CALLS, MOST_GENERATED, Batch, Verified, Verifier
from golfkit.shorten.schedule.versions import Version, Versions

# Shares of the budget that are set aside, beyond a pass over the cases.
SHARE_FOR_CALLS, SHARE_FOR_PROCESSES, SHARE_FOR_A_DOMAIN = 0.08, 0.3, 0.5
MOST_FOR_CASES, SHARE_FOR_RETRIES = 0.3, 0.1  # a pass that takes longer ends after the time
# In tries.
LEAST, NOTICEABLE, AFTER_CTRL_C, MOST_FOR_CALLS = 400, 1250, 7500, 10_000
MOST_ATTEMPTS = 8  # after half of them fail guesses are given up, and at last idioms too
LEAST_SLOWDOWN = 1.5


@dataclass(frozen=True)
class Shorter:
    """A version that the judge passed."""

    source: bytes
    version: Version  # as it reads before any packing, with the steps that led there
    sizes: list[int]  # on disk: after each of those steps, the start first and the packed last
    packing: str
    verified: Verified


class Finish:
    def __init__(self, versions: Versions, evidence: Evidence, budget: Budget) -> None:
        self._versions, self._evidence, self._objective = versions, evidence, versions.objective
        self._budget, pool = budget.with_grace(AFTER_CTRL_C), evidence.pool
        self._verifier = Verifier(evidence.challenge, evidence.start.touches, pool.keeps_no_state)
        self._cases = pool.samples[: len(evidence.cases)]
        seeds = len(seeds_for(evidence.start.solution.source, len(self._cases)))
        cores = CORES_IF_COUNTED if budget.is_counted else CORES
        # The sieve does not count time asleep, which the judge has to wait out.
        waited = evidence.start.seconds * TRIES_A_SECOND * len(self._cases)
        cost = max(self._verifier.cost(self._cases), 0 if budget.is_counted else waited)
        self.cost_of_a_pass = seeds * cost / min(cores, seeds * len(self._cases))
        self.unproven: int | None = None  # the size of a version given up for lack of inputs
        # The last pass over slow cases must not be many times longer than the start's.
        affordable = MOST_FOR_CASES * budget.size / self.cost_of_a_pass
        pool.slowdown = min(max(affordable, LEAST_SLOWDOWN), SLOWDOWN)

    @property
    def runs_over(self) -> bool:
        return self.cost_of_a_pass > MOST_FOR_CASES * self._budget.size + NOTICEABLE

    @property
    def cost(self) -> float:
        """To be set aside for this stage."""
        evidence, whole = self._evidence, self._budget.size
        if self.cost_of_a_pass > MOST_FOR_CASES * whole:
            return SHARE_FOR_RETRIES * whole
        more = SHARE_FOR_A_DOMAIN * whole if evidence.whole else SHARE_FOR_PROCESSES * whole
        if evidence.challenge.kind.shares_process:
            more = min(SHARE_FOR_CALLS * whole, MOST_FOR_CALLS)
        wanted = evidence.whole or MOST_GENERATED * bool(evidence.gatherer.domain)
        more = min(more, max(wanted / len(self._cases) - 1, 0) * self.cost_of_a_pass)
        return min(LEAST + 1.2 * self.cost_of_a_pass + more, whole / 2)

    def best(self, for_packing: Budget, on_overrun: Callable[[int], None]) -> Shorter | None:
        versions, evidence, budget = self._versions, self._evidence, self._budget
        if evidence.whole and versions.best.parent and not budget.is_interrupted:
            evidence.gatherer.take_the_rest()
            evidence.oracle.take_stock(always=True)
        for attempt in range(MOST_ATTEMPTS):
            self._give_up_the_unsafe(attempt)
            versions.recheck(budget.at_least(LEAST).part(0.4))
            if not (forms := self._objective.shorter_forms(versions.best.text, for_packing)):
                evidence.check_start(evidence.pool.victims)
                return None
            most = MOST_CALLS if evidence.challenge.kind.shares_process else MOST_GENERATED
            more = evidence.generated()[: None if evidence.whole else most]
            due = self._verifier.cost(more) / CORES * bool(evidence.whole) + self.cost_of_a_pass
            if due > budget.left() + NOTICEABLE and not budget.is_counted:
                if attempt and budget.is_over():
                    return None  # one pass is as long as anyone was told to wait
                on_overrun(len(self._cases) + len(more) * bool(evidence.whole))
            if isinstance(outcome := self._judged(forms, more), Shorter):
                return outcome
            versions.refute(outcome)
        return None

    def _give_up_the_unsafe(self, attempt: int) -> None:
        """Guesses on credit that never got their inputs, and any that keep proving wrong."""
        versions, earned = self._versions, max(self._evidence.oracle.vouching.trust, Trust.IDIOM)
        if versions.best.boldest() > earned:
            self.unproven = self.unproven or versions.best.size
            versions.retreat(earned)
        if attempt >= MOST_ATTEMPTS // 2:
            versions.retreat(Trust.IDIOM if attempt < MOST_ATTEMPTS - 1 else Trust.KEEPS_MEANING)

    def _judged(self, forms: list[tuple[bool, Form]], more: Sequence[Sample]) -> Shorter | Version:
        """The first form that passes, or else the step to blame."""
        best, budget, objective = self._versions.best, self._budget, self._objective
        if self._evidence.whole and not budget.is_interrupted:
            budget = budget.at_least(math.inf)
        for is_best, (packing, source) in forms:
            outcome = self._verifier.verify(source, self._cases, more, budget)
            if isinstance(outcome, Verified):
                version = best if is_best else self._versions.root
                sizes = objective.sizes([each.text for each in version.lineage()[1:]], source)
                return Shorter(source, version, sizes, packing, outcome)
            if not packing or self._fails(best, outcome):
                return self._guilty_step(best, outcome)  # the fault is not the packing's
        return best

    def _fails(self, version: Version, batch: Batch) -> bool:
        return bool(self._verifier.failure(self._objective.source(version.text), batch))

    def _guilty_step(self, version: Version, batch: Batch) -> Version:
        """The sieve missed this fault, so find the step that brought it in."""
        evidence = self._evidence
        if batch.cases[0].path:
            evidence.pool.promote(number := evidence.cases.index(batch.cases[0]))
            evidence.check_start([number])
        steps = version.lineage()[1:] or [version]
        last = len(steps) - 1
        return steps[bisect.bisect_left(steps, True, hi=last, key=lambda e: self._fails(e, batch))]
