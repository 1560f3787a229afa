"""Challenges for the shortener's tests, and searches of them that need no clock."""

from contextlib import contextmanager
from copy import deepcopy
from itertools import islice
from random import Random

from golfkit.budget import Budget
from golfkit.shorten import shortening
from golfkit.shorten.evidence.evidence import evidence_for
from golfkit.shorten.evidence.sieve import Trial
from golfkit.shorten.share import Share

ENDLESS = 10**7  # tries


def program(repo, reference, expected, stdin=""):
    repo.write("reference/task.py", reference)
    repo.write("cases/task/one.in", stdin)
    repo.write("cases/task/one.out", expected)
    return repo.challenge("task")


def function(repo, reference, calls, entry=None):
    cases = [(args, defined(reference)(*deepcopy(args))) for args in calls]
    challenge = repo.function(entry or "", reference, cases)
    if entry is None:
        challenge.path("entry").unlink()
    return challenge


def contest(repo, entry, calls):
    """The cases are the whole domain, and there is no reference."""
    repo.write("golf.toml", 'venue = "google-2025"\n')
    function(repo, entry, calls, entry).path("reference").unlink()
    return repo.challenge("f")


def listed(repo, entry, calls):
    """The same, by a generator: the contest takes no strings for answers."""
    function(repo, entry, calls, entry).path("reference").unlink()
    repo.write("cases/f/generate.py", f"inputs = {[*map(tuple, calls)]!r}")
    return repo.challenge("f")


def defined(source):
    namespace = {}
    exec(source, namespace)
    return namespace["p"]


def shorten(challenge, tries=100, budget=None, seed=1, **more):
    entry, measure = challenge.shortest_entry(), challenge.measure()
    request = shortening.Request(challenge, entry, measure, seed, **more)
    return shortening.shorten(request, budget or Budget.counted(tries))


def shortened(challenge, tries=100, **more):
    """The text of the result, which there must be."""
    return shorten(challenge, tries, **more).shorter.source.decode()


@contextmanager
def gathered(challenge, batches=0):
    with evidence_for(challenge, challenge.shortest_entry(), Budget.counted(ENDLESS)) as evidence:
        assert len([*islice(evidence.gatherer.batches(Random(1), Share()), batches)]) == batches
        evidence.oracle.take_stock(always=True)
        yield evidence


def passes(evidence, text):
    return evidence.oracle.passes(text, Budget.counted(ENDLESS))


def faults(sieve, texts, order=(0,)):
    scores = sieve.scores([(each, 0) for each in texts], Trial(order), Budget.counted(ENDLESS))
    return [each.fault for each in scores]
