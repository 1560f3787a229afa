"""A shorter expression that holds the same values on the inputs, or has the same truth."""

import ast
from collections.abc import Iterable, Iterator

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.shorten.edits.program import surroundings
from golfkit.syntax import printer
from golfkit.syntax.tree import Site

SHORTEST, LONGEST = 2, 60


def propose(program: Program) -> Iterator[Edit]:
    if not (insight := program.insight):
        return
    from golfkit.shorten.values.integers import formulas
    from golfkit.shorten.values.substitutes import substitutes
    from golfkit.shorten.values.watching import Sighting, sightings

    def by_formula(seen: Sighting) -> Iterator[ast.expr]:
        return formulas(seen, insight.seconds, is_whole=insight.is_whole)

    found = sightings(program.root, insight.observe)
    found.sort(key=lambda each: len(printer.text(each.site.value)))
    for way, find in enumerate((substitutes, by_formula)):
        for seen in found:
            text = printer.text(seen.site.value)
            task = hash((way, text, surroundings(seen.site)))
            if SHORTEST <= len(text) <= LONGEST and insight.takes_up(task):
                yield from _shorter(program, seen.site, find(seen))
                yield Edit(None, program.text, 0, None)  # lets the search look at the clock


def _shorter(program: Program, site: Site, nodes: Iterable[ast.expr]) -> Iterator[Edit]:
    """Brackets and spaces come and go, so only the whole text tells."""
    for node in nodes:
        change = edit(site, node)
        if (gain := len(program.text) - len(text := change.text())) >= 0:
            yield Edit(None, text, gain, change.key)


rewrite = Rewrite("use what has the same values", Trust.GUESS, propose, Phase.DEEP)
