"""One run of `golf shorten`: set the evidence up, search, and have the judge verify the best."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from golfkit.budget import TRIES_A_SECOND, Budget
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.formats.case import Case
from golfkit.judging.verdict import Verdict
from golfkit.measure import Measure
from golfkit.shorten.evidence.evidence import Review, evidence_for
from golfkit.shorten.evidence.subjects import WrongEntry
from golfkit.shorten.evidence.trust import Trust
from golfkit.shorten.finishing import Finish, Shorter
from golfkit.shorten.material import Material
from golfkit.shorten.objective import Objective
from golfkit.shorten.schedule.schedule import Schedule
from golfkit.shorten.schedule.versions import Versions
from golfkit.shorten.schedule.ways import Ways
from golfkit.shorten.statistics import Statistics

LEAST_SHARE_TO_SEARCH = 0.25  # however slow the start was
SHARE_FOR_PACKING = 0.25  # where it pays: the search for names that compress
SHARE_OF_SPARE = 0.6  # of what was set aside for checking, while there is nothing to check


@dataclass(frozen=True)
class Listener:
    """What a caller may want to show as it happens."""

    on_best: Callable[[int], None] = lambda size: None
    on_wrong_entry: Callable[[Verdict], None] = lambda verdict: None
    on_slow_cases: Callable[[float], None] = lambda seconds: None  # that the last pass will take
    on_overrun: Callable[[int], None] = lambda inputs: None  # that are still to be judged


@dataclass(frozen=True)
class Request:
    challenge: Challenge
    entry: Solution | None  # without one, the search starts from the reference
    measure: Measure
    seed: int
    material: Material = field(default_factory=Material)
    listener: Listener = field(default_factory=Listener)
    wants_refuters: bool = False


@dataclass(frozen=True)
class Shortening:
    start: Solution
    measure: Measure
    shorter: Shorter | None
    candidates: int
    review: Review
    has_guessed: bool
    unproven: int | None  # the size of a version that was given up for lack of inputs
    refuters: list[Case]
    errors: dict[str, str]  # by the rewrite that raised it
    statistics: Statistics  # of the first core
    wrong_entry: Verdict | None = None


def shorten(request: Request, budget: Budget) -> Shortening:
    """An entry that proves wrong is set aside, and the search starts again from the reference."""
    try:
        return _shorten(request, budget)
    except WrongEntry as fault:
        (verdict,) = fault.args
    request.listener.on_wrong_entry(verdict)
    rest = budget.at_least(LEAST_SHARE_TO_SEARCH * budget.size)
    result = _shorten(replace(request, entry=None), rest)
    found = [verdict.case] * (request.wants_refuters and not verdict.case.path)
    others = [case for case in result.refuters if case.input != verdict.case.input]
    return replace(result, wrong_entry=verdict, refuters=found + others)


def _shorten(request: Request, budget: Budget) -> Shortening:
    challenge, listener = request.challenge, request.listener
    with evidence_for(challenge, request.entry, budget) as evidence:
        objective = Objective(challenge, evidence.start, request.measure, request.seed)
        versions = Versions(objective, evidence.oracle, budget)
        finish = Finish(versions, evidence, budget)
        if finish.runs_over and not budget.is_counted:
            listener.on_slow_cases(finish.cost_of_a_pass / TRIES_A_SECOND)
        ways = Ways(versions, evidence.oracle, request.material, budget, request.seed)
        least = LEAST_SHARE_TO_SEARCH * budget.size
        search = budget.at_least(least).next(max(budget.left() - finish.cost, least))
        _search(Schedule(ways, evidence, budget, listener.on_best), versions, search, budget)
        has_guessed = evidence.oracle.trust is Trust.GUESS
        shorter = finish.best(search.at_least(least / 10).part(1), listener.on_overrun)
        refuters = evidence.pool.worth_saving() if request.wants_refuters else []
        return Shortening(
            start=evidence.start.solution,
            measure=request.measure,
            shorter=shorter,
            candidates=evidence.oracle.tried,
            review=evidence.review((shorter.version if shorter else versions.root).text),
            has_guessed=has_guessed,
            unproven=finish.unproven,
            refuters=[sample.case(challenge.kind) for sample in refuters],
            errors=ways.rewriter.errors,
            statistics=ways.statistics,
        )


def _search(schedule: Schedule, versions: Versions, search: Budget, whole: Budget) -> None:
    """What is left of `search` afterwards is for packing."""
    early = search.next(search.left() - SHARE_FOR_PACKING * whole.size)
    overtime = search.at_least(search.left() + SHARE_OF_SPARE * (whole.end - search.end))

    def plan() -> Budget:
        """Choose the measure for the next round, and the budget that goes with it."""
        is_late = early.left() < early.used()  # sooner, each new best is not worth the question
        if is_late and versions.objective.packing_pays(versions.best.text):
            versions.count_packed()
            return early
        return search if versions.best.parent else overtime

    schedule.run(plan, overtime)
