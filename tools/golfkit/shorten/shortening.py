"""One run of `golf shorten`: gather inputs, search, and have the judge verify the best."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.execution.forks import SPARE_CORES
from golfkit.formats.case import Case
from golfkit.judging.verdict import Verdict
from golfkit.measure import Measure
from golfkit.shorten import tuning
from golfkit.shorten.budget import Budget
from golfkit.shorten.edits.proposer import Trust
from golfkit.shorten.evidence.evidence import Evidence, Review, gather
from golfkit.shorten.evidence.verifying import Verifier
from golfkit.shorten.finishing import Finish, Shorter, guilty_step
from golfkit.shorten.objective import Objective
from golfkit.shorten.search.crew import helped
from golfkit.shorten.search.turns import Search

HALF_TIME_CASES = 4
REFUSED = 10**9


@dataclass(frozen=True)
class Shortening:
    start: Solution
    measure: Measure
    shorter: Shorter | None
    wrong_entry: Verdict | None
    candidates: int
    review: Review
    has_guessed: bool
    unproven: int | None  # the size of a version that was given up for lack of inputs
    refuters: list[Case]


def shorten(
    challenge: Challenge,
    budget: Budget,
    seed: int,
    *,
    entry: Solution | None,
    by: str | None = None,
    on_best: Callable[[int], None] = lambda size: None,
    on_overrun: Callable[[int], None] = lambda inputs: None,
    on_wrong_entry: Callable[[Verdict], None] = lambda verdict: None,
    wants_refuters: bool = False,
) -> Shortening:
    measure = _within_venue(challenge, challenge.measure(by))
    with gather(challenge, entry, budget, seed) as evidence:
        start, verifier = evidence.start, Verifier(challenge, evidence.start.touches)
        if evidence.wrong_entry:
            on_wrong_entry(evidence.wrong_entry)
        objective = Objective(challenge, start.solution, start.text, measure, seed)
        root = objective.root
        function, check = challenge.kind.function, _seconds_to_check(evidence, budget.seconds)
        search = Search(root, evidence, function, budget, seed, on_best, check)
        finish = Finish(search, evidence, verifier, budget, objective, on_overrun)
        soonest = time.monotonic() + tuning.LEAST_SHARE_TO_SEARCH * budget.seconds
        end = max(budget.end - finish.seconds, soonest)
        _search(search, evidence, verifier, budget, objective, end)
        if search.leaders.best() is root and not objective.is_packing:
            # With nothing to check, the time that was set aside for that can go to the search.
            _run(search, evidence, budget.end - finish.least_seconds, enough=root.size)
        has_guessed = evidence.trust is Trust.GUESS
        shorter = finish.best(end)
        review = evidence.review((shorter.state if shorter else root).text)
        refuters = evidence.refuters() if wants_refuters else []
    tried = search.moves.tried + search.moves.tried_by_others
    return Shortening(
        start.solution,
        challenge.measure(by),
        shorter,
        evidence.wrong_entry,
        tried,
        review,
        has_guessed,
        finish.unproven,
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
        _offer_credit(search, evidence, budget, end)
    is_settled = evidence.is_whole and evidence.start.solution.role == "entry"
    trust, half_time = evidence.trust, (time.monotonic() + end) / 2
    if not is_settled:
        with _crew(search, evidence, end):  # the other cores search on while this one gathers
            search.run(half_time)
            _gather_more(search, evidence, budget, end)
    if will_pack := objective.aim(search):
        end -= tuning.SHARE_FOR_PACKING * budget.seconds
    if budget.is_past(end):
        return
    if not is_settled:
        _take_stock(search, evidence, verifier, trust)
    _run(search, evidence, end)
    if will_pack and search.leaders.rests_on_more_than(Trust.KEEPS_MEANING):
        search.leaders.recheck(budget.left() / 2)  # before time goes into packing it


@contextmanager
def _crew(search: Search, evidence: Evidence, until: float) -> Iterator[None]:
    is_worth_it = until - time.monotonic() > tuning.WORTH_A_CREW
    with evidence.spares(SPARE_CORES * is_worth_it) as spares, helped(search, spares, until):
        yield


def _run(search: Search, evidence: Evidence, until: float, enough: int = 0) -> None:
    with _crew(search, evidence, until):
        search.run(until, enough)


def _offer_credit(search: Search, evidence: Evidence, budget: Budget, until: float) -> None:
    """Inputs can be slow to come, and an entry seldom shrinks without a guess."""
    size = None
    while evidence.lacks_only_inputs and size != (size := search.leaders.best().size):
        search.run(min(until, budget.after(tuning.SHARE_BEFORE_CREDIT)))
    if evidence.lacks_only_inputs and not budget.is_past(until):
        evidence.is_on_credit = True
        search.moves.forget_shortcuts()


def _gather_more(search: Search, evidence: Evidence, budget: Budget, end: float) -> None:
    can_wait = evidence.is_on_credit and not search.leaders.rests_on_more_than(Trust.IDIOM)
    if not budget.is_past(end):
        evidence.add_more(0 if can_wait else end - (end - time.monotonic()) / 3)


def _take_stock(search: Search, evidence: Evidence, verifier: Verifier, trust: Trust) -> None:
    """`trust` is what the inputs allowed before there were more of them."""
    if evidence.trust > trust:
        search.moves.forget_shortcuts()
    search.leaders.recheck()
    best, cases = search.leaders.best(), evidence.quickest_cases(HALF_TIME_CASES)
    if best.parent and (found := verifier.failure(best.source, cases, 1)):
        search.leaders.refute(guilty_step(best, found, verifier))


def _seconds_to_check(evidence: Evidence, seconds: float) -> tuple[float, float]:
    """For a would-be best version, and for one that rests on a new guess."""
    whole = min(1.1 * evidence.seconds_for_cases, tuning.SHARE_FOR_A_WHOLE_CHECK * seconds)
    usual = tuning.SHARE_FOR_A_LONG_CHECK * seconds
    return usual, max(usual, whole * evidence.is_whole)
