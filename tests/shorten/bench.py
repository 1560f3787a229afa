"""Challenges for the shortener's tests, and its parts set up without a clock."""

from contextlib import contextmanager

from golfkit.measure import BYTES
from golfkit.shorten import shortening
from golfkit.shorten.budget import Budget
from golfkit.shorten.evidence.evidence import Evidence
from golfkit.shorten.evidence.subjects import examine, with_cases
from golfkit.shorten.evidence.supply import Supply
from golfkit.shorten.evidence.warm import warm_sieve
from golfkit.shorten.search.state import State
from golfkit.shorten.search.turns import Search


def program(repo, reference, expected, stdin=""):
    repo.write("reference/task.py", reference)
    repo.write("cases/task/one.in", stdin)
    repo.write("cases/task/one.out", expected)
    return repo.challenge("task")


def function(repo, reference, calls, entry=None):
    namespace = {}
    exec(reference, namespace)
    cases = [(args, namespace["p"](*args)) for args in calls]
    challenge = repo.function(entry or "", reference, cases)
    if entry is None:
        challenge.path("entry").unlink()
    return challenge


def defined(source):
    namespace = {}
    exec(source, namespace)
    return namespace["p"]


def shorten(challenge, seconds=0.3):
    return shortening.shorten(challenge, Budget(seconds), 1, entry=challenge.shortest_entry())


def shortened(challenge, seconds=0.3):
    shorter = shorten(challenge, seconds).shorter
    return shorter.source if shorter else b""


@contextmanager
def gathered(challenge, count=0):
    cases, budget = challenge.cases(), Budget(3600)
    reference = examine(challenge, challenge.solution("reference"), cases)
    with warm_sieve(challenge, reference.was_read) as warm:
        gatherer = with_cases(
            warm,
            Supply(challenge, cases, reference.solution.source, 1),
            budget,
            reference,
            reference,
        )
        if count:
            gatherer.draw(budget.end, count)
        yield gatherer


def searched(challenge, candidates, inputs=600):
    """The best state after about so many candidates."""
    with gathered(challenge, inputs) as gatherer:
        root, budget = State(gatherer.pool.reference, "reference", BYTES), Budget(3600)
        evidence = Evidence(gatherer, None, None, seed=1)
        search = Search(
            root, evidence, challenge.kind.function, budget, 1, lambda size: None, (60, 60)
        )
        budget.is_past = lambda _: search.moves.tried > candidates
        search.run(0)
        search.leaders.recheck()
        return search.leaders.best()
