"""The last stage of shortening: the judge checks the best version and, if it fails, the next."""

import bisect
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from golfkit.packing.candidates import Form
from golfkit.packing.packer import Deadline
from golfkit.shorten import tuning
from golfkit.shorten.budget import Budget
from golfkit.shorten.edits.proposer import Trust
from golfkit.shorten.evidence.evidence import Evidence
from golfkit.shorten.evidence.sieve import Sample
from golfkit.shorten.evidence.verifying import FEWEST_GENERATED, Failure, Verified, Verifier
from golfkit.shorten.objective import Objective
from golfkit.shorten.search.state import State
from golfkit.shorten.search.turns import Search

LEAST_RECHECK_SECONDS = NOTICEABLE_SECONDS = 0.5


@dataclass(frozen=True)
class Shorter:
    """A version that the judge passed."""

    source: bytes
    state: State  # as it reads before any packing, with the steps that led there
    sizes: list[int]  # on disk: after each of those steps, the start first and the packed last
    packing: str
    verified: Verified


@dataclass
class Finish:
    search: Search
    evidence: Evidence
    verifier: Verifier
    budget: Budget
    objective: Objective
    on_overrun: Callable[[int], None]  # with the number of inputs that are still to be judged
    unproven: int | None = None  # the size of a version that was given up for lack of inputs

    @property
    def least_seconds(self) -> float:
        """For the cases and a few more inputs."""
        inputs = 2 * len(self.evidence.cases) + FEWEST_GENERATED
        least = LEAST_RECHECK_SECONDS + inputs * self.evidence.start.seconds_a_case
        return self.seconds if self.evidence.whole else min(least, self.seconds)

    @property
    def seconds(self) -> float:
        """To be set aside for this stage."""
        evidence, whole = self.evidence, self.budget.seconds
        each, cases = evidence.start.seconds_a_case, len(evidence.cases)
        if evidence.is_whole and (evidence.whole or 0) <= cases:
            for_pass = 0.3 + 1.2 * each * cases
            return for_pass if for_pass < tuning.SHARE_FOR_FINAL_CASES * whole else 0
        for_cases = 0.2 + each * (2 * cases + 4)
        if self.verifier.challenge.kind.shares_process:
            for_calls = min(
                tuning.SHARE_FOR_FINAL_CALLS * whole,
                tuning.MOST_SECONDS_FOR_FINAL_CALLS,
                tuning.FINAL_CALLS_TO_DRAWING * evidence.seconds_to_draw,
            )
            return min(for_cases + for_calls, whole / 2)
        share = (
            tuning.SHARE_FOR_FINAL_DOMAIN if evidence.whole else tuning.SHARE_FOR_FINAL_PROCESSES
        )
        return min(for_cases + (evidence.final_inputs_wanted() + 12) * each * 1.3, share * whole)

    def best(self, end_of_search: float) -> Shorter | None:
        """Checked on inputs that played no part in finding it."""
        leaders, budget, late_rounds = self.search.leaders, self.budget, 0
        self._settle_credit()
        for turn in range(1, tuning.MOST_FINAL_ROUNDS + 1):
            self._prepare(turn)
            self._give_up_unproven()
            best = leaders.best()
            until = max(end_of_search, budget.after(tuning.SHARE_FOR_A_RETRY))
            forms = self.objective.shorter_forms(best, Deadline(until, budget.is_past))
            if not forms:
                break
            generated = self._draw()
            if not leaders.recheck(max(budget.left(), LEAST_RECHECK_SECONDS)):
                continue
            inputs = len(self.evidence.cases) + len(generated) * bool(self.evidence.whole)
            if inputs * self.evidence.start.seconds_a_case > budget.left() + NOTICEABLE_SECONDS:
                if (late_rounds := late_rounds + 1) > tuning.MOST_LATE_ROUNDS:
                    break
                self.on_overrun(inputs)
            if isinstance(outcome := self._judged(best, forms, generated), Shorter):
                return outcome
            leaders.refute(outcome)
        return None

    def _settle_credit(self) -> None:
        """A guess that was made on too few inputs gets the rest now, as far as time allows."""
        evidence, leaders = self.evidence, self.search.leaders
        evidence.is_on_credit = False
        if leaders.rests_on_more_than(evidence.trust) and evidence.lacks_only_inputs:
            evidence.add_more(self.budget.end - self.least_seconds)
            leaders.recheck(max(self.budget.left(), LEAST_RECHECK_SECONDS))

    def _give_up_unproven(self) -> None:
        leaders = self.search.leaders
        if leaders.rests_on_more_than(max(self.evidence.trust, Trust.IDIOM)):
            self.unproven = self.unproven or leaders.best().size
            leaders.retreat(Trust.IDIOM)

    def _prepare(self, turn: int) -> None:
        last = tuning.MOST_FINAL_ROUNDS
        if turn in (last // 2 + 1, last):
            self.search.leaders.retreat(Trust.KEEPS_MEANING if turn == last else Trust.IDIOM)
        elif turn > 1:
            self.search.run(self.budget.after(tuning.SHARE_FOR_A_RETRY))

    def _deadline(self) -> float:
        return self.budget.deadline(endless=bool(self.evidence.whole))

    def _draw(self) -> Sequence[Sample]:
        share, now = 0.5 if self.verifier.challenge.kind.shares_process else 0.3, time.monotonic()
        return self.evidence.final_inputs(now + max((self._deadline() - now) * share, 0.25))

    def _judged(
        self, best: State, forms: list[tuple[State, Form]], generated: Sequence[Sample]
    ) -> Shorter | State:
        """The first form that passes, or else the step to blame."""
        verifier, cases = self.verifier, self.evidence.cases
        for state, (packing, source) in forms:
            outcome = verifier.verify(
                source, cases, generated, self._deadline, lambda: self.budget.left() < 0
            )
            if isinstance(outcome, Verified):
                return Shorter(source, state, self.objective.sizes(state, source), packing, outcome)
            if not packing or verifier.failure(best.source, [outcome.case], outcome.hash_seed):
                self.evidence.promote(outcome.case)
                return guilty_step(best, outcome, verifier)  # the fault is not the packing's
        return best


def guilty_step(state: State, found: Failure, verifier: Verifier) -> State:
    """The sieve missed this fault, so find the step that brought it in."""

    def fails(each: State) -> bool:
        return bool(verifier.failure(each.source, [found.case], found.hash_seed))

    steps = state.lineage()[1:] or [state]
    return steps[bisect.bisect_left(steps, True, hi=len(steps) - 1, key=fails)]
