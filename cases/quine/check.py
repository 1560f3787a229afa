"""A quine prints its own bytes, and can do so with no file to copy them from."""

from golfkit.case import Input
from golfkit.checker import Attempt, Ruling, accept, reject
from golfkit.process.child import Conditions, as_text
from golfkit.runners.program import run_program

# A second run tells more than a search for `open` or `__file__`: it sees through any disguise,
# and spares a program that only writes with `open(1, "w")`.
WITHOUT_ITS_FILE = "__import__('os').remove(__file__); exec(compile({!r}, __file__, 'exec'))"
SECONDS = 10


def check(attempt: Attempt[str]) -> Ruling:
    source = as_text(attempt.source)
    if not source:
        return reject("the empty program does not count")
    if attempt.actual != source:
        return reject("the output is not the source, byte for byte", (source, attempt.actual))
    if output_without_file(attempt.source) != source:
        return reject("the program reads its own file: it is no quine once the file is gone")
    return accept()


def output_without_file(source: bytes) -> object:
    launcher = WITHOUT_ITS_FILE.format(source).encode()
    return run_program(launcher, Input("", ()), Conditions(SECONDS)).output
