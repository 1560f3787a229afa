"""Running one rewrite on a small program, and the program before and after it."""

import contextlib
import io
import warnings

from golfkit.shorten.edits.program import Program
from golfkit.shorten.rewrites import discover


def proposals(rewrite, source, function=None):
    return [edit.text() for edit in discover()[rewrite].propose(Program(source, function))]


def printed(source):
    with contextlib.redirect_stdout(io.StringIO()) as output, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        exec(source, {"__name__": "__main__"})
    return output.getvalue()
