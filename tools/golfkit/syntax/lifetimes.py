"""Which variables may share a name.

A name that is given unrelated values in turn counts as several variables. Two variables may share
a name if neither hides the other, and neither is written while the other is still to be read.
"""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import combinations, product

from golfkit.syntax.flow import Flow, NameUse, flows
from golfkit.syntax.scopes import Occurrence, Scope, Survey
from golfkit.syntax.tree import nodes

_INLINED = (ast.ListComp, ast.SetComp, ast.DictComp)  # from Python 3.12


@dataclass(eq=False)
class Variable:
    name: str
    owner: Scope
    places: list[Occurrence]
    is_fixed: bool = False  # its name must stay
    # The writes that would spoil its value; None if any in its scope might.
    alive_at: set[ast.AST | None] | None = None
    rivals: set["Variable"] = field(default_factory=set)  # those that must have another name


def variables(survey: Survey, keep: Collection[str], *, by_lifetime: bool = True) -> list[Variable]:
    """All that the survey's names stand for, builtins included.

    Without `by_lifetime`, a name is one variable throughout its scope.
    """
    named: dict[tuple[Scope, str], list[Occurrence]] = defaultdict(list)
    for place in survey.places:
        named[place.scope.path_to_owner(place.name)[-1], place.name].append(place)
    # Sharing a name frees a value sooner, and puts one where an unset variable would have failed.
    by_lifetime &= not (survey.setting.has_finalisers or survey.setting.catches)
    followed = flows(survey.tree, survey.setting.shadowed) if by_lifetime else ()
    flow_of = {scope: flow for flow in followed for scope in flow.scopes}
    reserved, found = _reserved(survey), []
    for (owner, name), places in named.items():
        if survey.opaque or name in reserved or survey.must_stay(name, owner, keep):
            found.append(Variable(name, owner, places, is_fixed=True))
        else:
            whole, flow = Variable(name, owner, places), flow_of.get(owner.node)
            found += (flow and _split(whole, flow)) or [whole]
    for one, other in _clashes(found, reserved):
        if one.name != other.name:
            one.rivals.add(other)
            other.rivals.add(one)
    return found


def _reserved(survey: Survey) -> set[str]:
    """Names that may be looked up by other rules than those of scopes."""
    quoted = {node for _, code in survey.quoted for node in nodes(code)}
    return {
        name
        for scope, name, node, _ in survey.places
        if isinstance(scope.node, ast.ClassDef) or (node in quoted and scope.parent)
    }


def _split(whole: Variable, flow: Flow) -> list[Variable]:
    """One variable for each set of writes and the reads that they reach; none if in doubt."""
    own = {place.node for place in whole.places}
    steps = [step for step in flow.steps if step.node in own]
    if {step.node for step in steps} != own:
        return []  # it is also used by code that may run at any time
    group_of = {node: {node} for node in own}
    reader_after: dict[NameUse, ast.AST] = {}
    for one, other in _links(steps, own, reader_after):
        if group_of[one] is not group_of[other]:
            group_of[other] |= group_of[one]
            group_of |= dict.fromkeys(group_of[one], group_of[other])
    written, pieces = {step.node for step in steps if step.writes}, []
    for group in {id(each): each for each in (group_of[p.node] for p in whole.places)}.values():
        if group.isdisjoint(written):
            return []
        alive = {s.node for s, reader in reader_after.items() if s.writes and reader in group}
        places = [place for place in whole.places if place.node in group]
        pieces.append(Variable(whole.name, whole.owner, places, alive_at=alive))
    return pieces


def _links(
    steps: list[NameUse], own: set[ast.AST], reader_after: dict[NameUse, ast.AST]
) -> Iterator[tuple[ast.AST, ast.AST]]:
    """Walk back from each read, to the writes and the other reads that share its value."""
    for read in steps:
        waiting = [] if read.writes else [*read.before]
        while waiting and read.node:
            if (step := waiting.pop()) in reader_after:
                yield read.node, reader_after[step]
                continue
            reader_after[step] = read.node
            if step.writes and step.node in own:
                yield read.node, step.node
            else:
                waiting += step.before


def _clashes(found: list[Variable], reserved: set[str]) -> Iterator[tuple[Variable, Variable]]:
    owned: dict[Scope, list[Variable]] = defaultdict(list)
    passing: dict[Scope, set[Variable]] = defaultdict(set)  # used in it, and owned further out
    for each in found:
        owned[each.owner].append(each)
        for place in each.places:
            for scope in place.scope.path_to_owner(each.name)[:-1]:
                passing[scope].add(each)
    for scope, own in owned.items():
        yield from (pair for pair in combinations(own, 2) if _overlap(*pair))
        yield from product(own, passing[scope])
        # Python can take an inlined comprehension's variable for one that its neighbour reads.
        around = scope
        while isinstance(around.node, _INLINED) and around.parent:
            around = around.parent
            yield from product(own, passing[around])
    yield from product(found, [each for each in found if each.name in reserved])


def _overlap(one: Variable, other: Variable) -> bool:
    if one.alive_at is None or other.alive_at is None:
        return True
    ours, theirs = ({place.node for place in each.places} for each in (one, other))
    are_parameters = all(any(isinstance(n, ast.arg) for n in each) for each in (ours, theirs))
    return are_parameters or bool(one.alive_at & theirs or other.alive_at & ours)
