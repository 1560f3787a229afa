"""Challenges for the shortener's tests, and its parts set up without a clock."""

from contextlib import contextmanager

from golfkit.shorten.budget import Budget
from golfkit.shorten.caution import Caution
from golfkit.shorten.preparation import examine, with_cases
from golfkit.shorten.screening.supply import Supply
from golfkit.shorten.screening.warm import warm_screen
from golfkit.shorten.search import Search
from golfkit.shorten.shortening import Shortener
from golfkit.shorten.state import State
from golfkit.shorten.writing import read_entry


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
        challenge.entry.unlink()
    return challenge


def defined(source):
    namespace = {}
    exec(source, namespace)
    return namespace["p"]


def shorten(challenge, seconds=0.3):
    return Shortener(challenge, read_entry(challenge), Budget(seconds), seed=1).run()


@contextmanager
def gathered(challenge, count=0):
    cases = challenge.cases()
    reference = examine(challenge, "reference", challenge.source("reference"), cases)
    with warm_screen(challenge) as warm:
        gatherer = with_cases(warm, Supply(challenge, cases, 1), cases, reference, reference)
        gatherer.grow(count, Budget(3600).end)
        yield gatherer


def searched(challenge, candidates, inputs=600):
    """The best state after about so many candidates."""
    with gathered(challenge, inputs) as gatherer:
        root = State(gatherer.reference, "reference", vetted=True)
        name = "p" if challenge.kind == "function" else None
        search = Search(root, gatherer.pool, Caution(gatherer), name, seed=1)
        search.offer_start(root)
        search.run(lambda: search.moves.tried > candidates)
        search.records.recheck(start=0)
        return search.records.best()
