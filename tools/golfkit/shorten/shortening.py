"""One run of `golf shorten`: gather inputs, search, and have the judge verify the best."""

import bisect
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.formats.case import Case
from golfkit.measure import Measure
from golfkit.packing.packer import Deadline
from golfkit.shorten import tuning
from golfkit.shorten.budget import Budget
from golfkit.shorten.edits.proposer import Trust
from golfkit.shorten.evidence.evidence import Evidence, Review, gather
from golfkit.shorten.evidence.verifying import Failure, Verified, Verifier
from golfkit.shorten.objective import Objective
from golfkit.shorten.search.climbing import Search
from golfkit.shorten.search.state import State

HALF_TIME_CASES = 4
REFUSED = 10**9


@dataclass(frozen=True)
class Shorter:
    """A version that the judge passed."""

    source: bytes
    state: State  # as it reads before any packing, with the steps that led there
    sizes: list[int]  # on disk: after each of those steps, the start first and the packed last
    packing: str
    verified: Verified


@dataclass(frozen=True)
class Shortening:
    start: Solution
    measure: Measure
    shorter: Shorter | None
    wrong_entry: Case | None
    candidates: int
    review: Review
    refuters: list[Case]


def shorten(
    challenge: Challenge,
    budget: Budget,
    seed: int,
    *,
    entry: Solution | None,
    by: str | None = None,
    on_best: Callable[[int], None] = lambda size: None,
    wants_refuters: bool = False,
) -> Shortening:
    measure = _within_venue(challenge, challenge.measure(by))
    with gather(challenge, entry, budget, seed) as evidence:
        start, verifier = evidence.start, Verifier(challenge, evidence.start.touches)
        objective = Objective(challenge, start.solution, start.text, measure, seed)
        root = objective.root
        search = Search(root, evidence, challenge.kind.function, budget, seed, on_best)
        end = budget.end - _seconds_to_verify(challenge, evidence, budget.seconds)
        _search(search, evidence, verifier, budget, objective, end)
        shorter = _verify_best(search, evidence, verifier, budget, objective, end)
        review = evidence.review((shorter.state if shorter else root).text)
        refuters = evidence.refuters() if wants_refuters else []
    tried = search.moves.tried
    return Shortening(
        start.solution,
        challenge.measure(by),
        shorter,
        evidence.wrong_entry,
        tried,
        review,
        refuters,
    )


def _within_venue(challenge: Challenge, measure: Measure) -> Measure:
    """A source that the site would refuse is longer than any other."""
    refusal = challenge.venue.refusal
    return replace(
        measure, size=lambda source: measure.size(source) + REFUSED * bool(refusal(source))
    )


def _search(
    search: Search,
    evidence: Evidence,
    verifier: Verifier,
    budget: Budget,
    objective: Objective,
    end: float,
) -> None:
    """Search in two legs. Between them, more inputs and the judge catch faults in good time."""
    if evidence.start.solution.role == "entry":  # a reference may yet shrink out of packing's range
        objective.aim(search)
    search.run((time.monotonic() + end) / 2)
    if objective.aim(search):
        end -= tuning.SHARE_FOR_PACKING * budget.seconds
    if budget.is_past(end):
        return
    trust = evidence.trust
    evidence.add_more(end - (end - time.monotonic()) / 3)
    if evidence.trust > trust:
        search.moves.forget_shortcuts()
    search.leaders.recheck()
    best, cases = search.leaders.best(), evidence.quickest_cases(HALF_TIME_CASES)
    if best.parent and (found := verifier.failure(best.source, cases, 1)):
        search.leaders.refute(_guilty_step(best, found, verifier))
    search.run(end)


def _seconds_to_verify(challenge: Challenge, evidence: Evidence, seconds: float) -> float:
    each = evidence.start.seconds_a_case
    for_cases = 0.2 + each * (2 * len(evidence.cases) + 4)
    if challenge.kind.shares_process:
        for_calls = min(tuning.SHARE_FOR_FINAL_CALLS * seconds, tuning.MOST_SECONDS_FOR_FINAL_CALLS)
        return min(for_cases + for_calls, seconds / 2)
    share = tuning.SHARE_FOR_FINAL_DOMAIN if evidence.whole else tuning.SHARE_FOR_FINAL_PROCESSES
    return min(for_cases + (evidence.final_inputs_wanted() + 12) * each * 1.3, share * seconds)


def _verify_best(
    search: Search,
    evidence: Evidence,
    verifier: Verifier,
    budget: Budget,
    objective: Objective,
    end: float,
) -> Shorter | None:
    """Check the best on inputs that played no part in finding it; if it fails, the next."""
    deadline, last = (
        partial(budget.deadline, endless=bool(evidence.whole)),
        tuning.MOST_FINAL_ROUNDS,
    )
    share_to_draw = 0.5 if verifier.challenge.kind.shares_process else 0.3
    for turn in range(1, last + 1):
        if turn in (last // 2 + 1, last):
            search.leaders.retreat(Trust.KEEPS_MEANING if turn == last else Trust.IDIOM)
        elif turn > 1:
            search.run(budget.after(tuning.SHARE_FOR_A_RETRY))
        best = search.leaders.best()
        if not (forms := objective.shorter_forms(best, Deadline(end, budget.is_past))):
            return None
        now = time.monotonic()
        generated = evidence.final_inputs(now + max((deadline() - now) * share_to_draw, 0.25))
        if not search.leaders.recheck():
            continue
        guilty = best
        for state, (packing, source) in forms:
            outcome = verifier.verify(source, evidence.cases, generated, deadline)
            if isinstance(outcome, Verified):
                return Shorter(source, state, objective.sizes(state, source), packing, outcome)
            if not packing or verifier.failure(best.source, [outcome.case], outcome.hash_seed):
                guilty = _guilty_step(best, outcome, verifier)  # the fault is not the packing's
                break
        search.leaders.refute(guilty)
    return None


def _guilty_step(state: State, found: Failure, verifier: Verifier) -> State:
    """The sieve missed this fault, so find the step that brought it in."""

    def fails(each: State) -> bool:
        return bool(verifier.failure(each.source, [found.case], found.hash_seed))

    steps = state.lineage()[1:] or [state]
    return steps[bisect.bisect_left(steps, True, hi=len(steps) - 1, key=fails)]
