"""A shorter expression that holds the same values on the inputs, or has the same truth."""

import ast
import marshal
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from golfkit.shorten.evidence.watching import Sighting
from golfkit.shorten.rewrites.kit import PAUSE, Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.shorten.rewrites.values.terms import Goal, Term, Terms
from golfkit.syntax.effects import is_seen_to_act
from golfkit.syntax.printer import text
from golfkit.syntax.tree import literal, name, nodes

SHORTEST, LONGEST = 3, 400  # bytes of code to replace
MOST_FOUND = 16  # for one piece of code
MOST_CONSTANTS = 13
FORMS_A_TRY = 500


def _atoms(seen: Sighting) -> Iterator[Term]:
    """The variables, the code's own parts, and a few constants; each with other values."""
    for key in seen.scenes[0]:
        if key and all(key in scene for scene in seen.scenes):
            node = name(key) if isinstance(key, str) else seen.parts[key - 1]
            values = [scene[key] for scene in seen.scenes]
            yield Term(node, (), len(text(node)), values, is_seen_to_act(node))
    own = [each.value for each in nodes(seen.site.value) if isinstance(each, ast.Constant)]
    usable = (each for each in (0, 1, 2, *own, *range(10)) if type(each) in (int, str))
    for value in islice(dict.fromkeys(usable), MOST_CONSTANTS):
        yield Term(node := literal(value), (), len(text(node)), [value] * len(seen.scenes))


def _distinct(atoms: Iterator[Term], room: int) -> list[Term]:
    """Two variables stay though they were alike in every scene, as they may differ in others."""
    kept: dict[object, Term] = {}
    for atom in sorted(atoms, key=lambda each: each.length):
        key = atom.form if isinstance(atom.form, ast.Name) else marshal.dumps(atom.values, 2)
        if atom.length < room:
            kept.setdefault((key, atom.acts), atom)
    return [*kept.values()]


def _listed(value: Any) -> Any:
    return [*value] if type(value) is tuple else value


def _edits(seen: Sighting, program: Program) -> Iterator[Edit]:
    assert program.insight
    room, read = len(text(seen.site.value)) + 1, bool if seen.site.tested else _listed
    room += 2 * (f"({text(seen.site.value)})" in program.text)  # another may need no brackets
    # The rarer a scene's value, the more terms it rules out.
    counts = Counter(repr(scene[0]) for scene in seen.scenes)
    seen.scenes.sort(key=lambda scene: counts[repr(scene[0])] + 99 * (not scene[0]))
    terms = Terms(_distinct(_atoms(seen), room), room)
    goal = Goal([read(scene[0]) for scene in seen.scenes], read)
    found = terms.meeting(goal)
    program.insight.spend(terms.work / FORMS_A_TRY)
    for acts in (True, False):  # those without a `:=` would crowd the others out
        for term in islice((each for each in found if each.acts is acts), MOST_FOUND):
            yield edit(seen.site, seen.in_place(term.node()))
    for term in terms.resembling(goal)[: 2 * MOST_FOUND]:
        yield edit(seen.site, seen.in_place(term.node()))


def _by_values(program: Program) -> Iterator[Edit]:
    if not (insight := program.insight):
        return
    # A long piece has most to give, and what replaces it spares the work on its parts.
    for seen in sorted(insight.watch(program.root), key=lambda e: -len(text(e.site.value))):
        code = text(seen.site.value)
        if SHORTEST <= len(code) <= LONGEST and insight.takes_up(code):
            yield from _edits(seen, program)
            yield PAUSE


same_values = Rewrite(
    name="use what has the same values",
    sentence="An expression, a loop or a function's body gives way to a shorter expression that"
    " was seen to hold the same values.",
    before='for n in range(16):print("AB"if n%6<1else"A"if n%2<1else"B"if n%3<1else n)',
    after='for n in range(16):print("A"[n%2:]+"B"[n%3:]or n)',
    propose=_by_values,
    trust=Trust.GUESS,
    phase=Phase.POLISH,
)
