"""A saving that is wrong alone, with another number changed to make up for it."""

from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust
from golfkit.shorten.edits.numerals import numerals, replaced
from golfkit.shorten.rewrites import drop_part

MOST_SHORTER = 20  # numbers to try for one
MOST_DROPPED = 8  # bytes
REACH = 20  # how far down each number's list of others to go


def _savings(program: Program) -> Iterator[str]:
    text = program.text
    for numeral in numerals(text):
        yield from (replaced(text, {numeral: new}) for new in numeral.shorter()[-MOST_SHORTER:])
    yield from (each.text() for each in drop_part.propose(program) if 0 < each.gain <= MOST_DROPPED)


def propose(program: Program) -> Iterator[Edit]:
    """Small changes to the second number come first."""
    if program.insight and not program.insight.is_whole:
        return  # so many tries would sooner fit the inputs than the task
    savings = [
        (text, [(each, [*each.as_long(), *each.shorter()]) for each in numerals(text)])
        for text in dict.fromkeys(_savings(program))
    ]
    for turn in range(REACH):
        for text, others in savings:
            for numeral, options in others:
                for new in options[turn : turn + 1]:
                    whole = replaced(text, {numeral: new})
                    yield Edit(None, whole, len(program.text) - len(whole), whole)


rewrite = Rewrite("change two things together", Trust.GUESS, propose, Phase.LAST)
