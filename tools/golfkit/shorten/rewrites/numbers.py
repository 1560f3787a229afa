"""Another number in a number's place, or in the place of each copy of it."""

from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, splice
from golfkit.shorten.edits.numerals import numerals, replaced


def propose(program: Program) -> Iterator[Edit]:
    text = program.text
    found = [*numerals(text)]
    for numeral in found:
        copies = [each for each in found if each.text == numeral.text]
        for new in (*numeral.shorter(), *numeral.as_long()):
            yield splice(text, numeral.start, numeral.end, new)
            if copies[1:] and numeral is copies[0] and len(new) < len(numeral.text):
                whole = replaced(text, dict.fromkeys(copies, new))
                yield Edit(None, whole, len(text) - len(whole), (numeral.text, new))


rewrite = Rewrite("try another number", Trust.GUESS, propose, Phase.BLIND)
