"""A quine prints its own bytes, and can do so with no file to copy them from."""

from golfkit.checker import Attempt, Ruling, accept, reject

# A second run tells more than a search for `open` or `__file__`: it sees through any disguise,
# and spares a program that only writes with `open(1, "w")`.
WITHOUT_ITS_FILE = "__import__('os').remove(__file__); exec(compile({!r}, __file__, 'exec'))"


def check(attempt: Attempt[str]) -> Ruling:
    source = attempt.source.decode(errors="surrogateescape")
    if not source:
        return reject("the empty program does not count")
    if attempt.actual != source:
        return reject("the output is not the source, byte for byte", (source, attempt.actual))
    if not attempt.run or attempt.run(WITHOUT_ITS_FILE.format(attempt.source).encode()) != source:
        return reject("the program reads its own file: it is no quine once the file is gone")
    return accept()
