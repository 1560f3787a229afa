"""A saving that is wrong alone, with a second change to make up for it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust
from golfkit.shorten.edits.numerals import numerals, replaced
from golfkit.shorten.rewrites import drop_part, operators, shortcuts, stand_ins

MOST_SHORTER = 20  # numbers to try for one
MOST_DROPPED = 8  # bytes
NEAR, FAR = 4, 20  # how far down each number's list of others to go


def _shorter_numbers(text: str) -> Iterator[str]:
    for numeral in numerals(text):
        yield from (replaced(text, {numeral: new}) for new in numeral.shorter()[-MOST_SHORTER:])


def _with_another_number(texts: list[str], turns: range) -> Iterator[str]:
    """Small changes come first."""
    options = [
        (text, each, [*each.as_long(), *each.shorter()])
        for text in texts
        for each in numerals(text)
    ]
    for turn in turns:
        for text, numeral, others in options:
            yield from (replaced(text, {numeral: new}) for new in others[turn : turn + 1])


def _with_another_guess(texts: list[str], program: Program) -> Iterator[str]:
    for text in texts:
        with suppress(SyntaxError):
            less = Program(text, program.function)
            for each in (shortcuts, operators, stand_ins):
                edits = each.rewrite.propose(less)
                yield from (e.text() for e in edits if len(text) - e.gain < len(program.text))


def propose(program: Program) -> Iterator[Edit]:
    if program.insight and not program.insight.is_whole:
        return  # so many tries would sooner fit the inputs than the task
    drops = (each for each in drop_part.propose(program) if 0 < each.gain <= MOST_DROPPED)
    dropped = [*dict.fromkeys(each.text() for each in drops)]
    savings = [*_shorter_numbers(program.text), *dropped]
    for text in chain(
        _with_another_number(savings, range(NEAR)),
        _with_another_guess(dropped, program),
        _with_another_number(savings, range(NEAR, FAR)),
    ):
        yield Edit(None, text, len(program.text) - len(text), text)


rewrite = Rewrite("change two things together", Trust.GUESS, propose, Phase.LAST)
