"""Running one rewrite on a small program, and the program before and after it."""

import contextlib
import io
import warnings

from golfkit.shorten.rewrites.catalogue import catalogue
from golfkit.shorten.rewrites.kit import PAUSE, Program
from golfkit.shorten.rewrites.kit.program import Insight


def proposals(rewrite, source, function=None, oracle=None):
    insight = oracle and Insight(oracle.watch, oracle.evaluate, bool, bool)
    edits = catalogue()[rewrite].edits(Program(source, function, insight))
    return [each.text() for each in edits if each is not PAUSE]


def printed(source):
    with contextlib.redirect_stdout(io.StringIO()) as output, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        exec(source, {"__name__": "__main__"})
    return output.getvalue()
