"""Giving every variable the shortest name that its scope allows."""

import ast
from collections import Counter
from collections.abc import Collection
from itertools import islice

from golfkit.syntax.lifetimes import Variable, variables
from golfkit.syntax.scopes import Survey, short_names


def renamed(text: str, keep: Collection[str]) -> ast.Module | None:
    """The program with short names, or None if it looks at its own names as it runs.

    Names are shared between variables only when they run out, so that code can later be moved
    from one scope to another without capture.
    """
    survey = Survey(text)
    if survey.opaque:
        return None
    found = variables(survey, keep, by_lifetime=False)
    free = sorted((each for each in found if not each.is_fixed), key=lambda v: -len(v.places))
    fixed = {each.name for each in found if each.is_fixed} | survey.fixed | survey.barred
    names = [*islice(short_names(fixed), len(free))]
    given: dict[Variable, str] = {}
    times: Counter[str] = Counter()
    for variable in free:
        taken = {given.get(rival) for rival in variable.rivals}
        name = min((e for e in names if e not in taken), key=lambda e: (len(e), times[e]))
        given[variable] = name
        times[name] += 1
        for place in variable.places:
            place.spell(name)
    return survey.respelled()
