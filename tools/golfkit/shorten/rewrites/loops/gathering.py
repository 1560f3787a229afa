"""Loops that gather or seek to comprehensions."""

import ast
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Place, Rewrite, Trust, local
from golfkit.syntax.names import jumps, mentions
from golfkit.syntax.patterns import Match, matches
from golfkit.syntax.printer import text
from golfkit.syntax.templates import opposite, parsed, statements
from golfkit.syntax.tree import Block, changed, literal

Clauses = list[ast.comprehension]

# What the innermost statement does, and the statements that do it for the whole loop.
_GATHERING = {
    "V += E": ["V += sum(E @)", "V += ''.join(E @)", "V += sum((E @), [])"],
    "V -= E": ["V -= sum(E @)"],
    "V += E,": ["V += [E @]"],
    "V += [E]": ["V += [E @]"],
    "V.append(E)": ["V += [E @]"],
    "V.extend(E)": ["V += [_v @ for _v in E]"],
    "V.add(E)": ["V |= {E @}"],
    "V[F] = E": ["V |= {F: E @}"],
    "V = E + V": ["V = ''.join([E @][::-1]) + V", "V = [_v @ for _v in E][::-1] + V"],
    "V = max(V, E)": ["V = max([V] + [E @])"],
    "V = min(V, E)": ["V = min([V] + [E @])"],
    "V = 1": ["V |= any(1 @)"],
    "V = E": ["V = ([V] + [E @])[-1]", "V = E if any(1 @) else V"],
    "V = E; break": ["V = next((E @), V)", "V = [*(E @), V][0]", "V = E if any(1 @) else V"],
    "E": ["[E @]"],
}
_SEEKING = ["return next((E @), D)", "return [*(E @), D][0]"]
_TESTING = ["return E if any(C @) else D", "return D if all(NOT(C) @) else E"]


def _peeled(body: Block, clauses: Clauses) -> Iterator[tuple[Clauses, Block]]:
    """The loop's clauses and what is left inside, taking ever more of it as clauses."""
    yield clauses, body
    match body:
        case [ast.For(target, iterable, inner, [])] if not (clauses and jumps(inner, ast.Break)):
            yield from _peeled(inner, [*clauses, ast.comprehension(target, iterable, [], 0)])
        case [ast.If(test, inner, [])]:
            yield from _peeled(inner, _filtered(clauses, test))
        case [ast.If(test, [ast.Continue()], []), *inner]:
            yield from _peeled(inner, _filtered(clauses, opposite(test)))
        case [ast.Assign([target], ast.IfExp(test, value, old))] if text(target) == text(old):
            yield from _peeled([ast.Assign([target], value)], _filtered(clauses, test))
        case [ast.Expr(ast.BoolOp(ast.And(), [test, action]))]:
            yield from _peeled([ast.Expr(action)], _filtered(clauses, test))
        case [ast.Assign([ast.Name() | ast.Tuple() as target], value), *inner] if inner:
            if not mentions(target) & mentions([value, *clauses]):
                once = ast.comprehension(target, ast.List([value]), [], 0)
                yield from _peeled(inner, [*clauses, once])


def _filtered(clauses: Clauses, test: ast.expr) -> Clauses:
    return [*clauses[:-1], changed(clauses[-1], ifs=[*clauses[-1].ifs, test])]


def _built(template: str, found: Match, clauses: Clauses, place: Place) -> Iterator[Block]:
    loop_variables = mentions([clause.target for clause in clauses])
    if "any(" not in template or not loop_variables & mentions(found.get("E", [])):
        full = template.replace("@", "for _ in CLAUSES")
        yield statements(full, CLAUSES=clauses, **place.names(), **found)


def _gathered(clauses: Clauses, inner: Block, place: Place) -> Iterator[Block]:
    for pattern, templates in _GATHERING.items():
        for found in matches(parsed(pattern), inner, {}):
            read = mentions([*clauses, *(found[each] for each in "EF" if each in found)])
            if "V" not in found or found["V"].id not in read:
                for template in templates:
                    yield from _built(template, found, clauses, place)


def _sought(clauses: Clauses, inner: Block, after: Block, place: Place) -> Iterator[Block]:
    match inner, after:
        case [ast.Return(ast.expr() as value)], [] | [ast.Return()]:
            default = getattr(after[0], "value", None) if after else None
            found = {"E": value, "D": default or literal(None)}
            *conditions, found["C"] = clauses[-1].ifs or [literal(1)]
            if mentions(value) & mentions([clause.target for clause in clauses]):
                for template in _SEEKING:
                    yield from _built(template, found, clauses, place)
            else:
                clauses = [*clauses[:-1], changed(clauses[-1], ifs=conditions)]
                for template in _TESTING:
                    yield from _built(template, found, clauses, place)


@local(list)
def _as_comprehensions(block: Block, place: Place) -> Iterator[Block]:
    for at, loop in enumerate(block):
        if isinstance(loop, ast.For) and not loop.orelse:
            before, after = block[:at], block[at + 1 :]
            for clauses, inner in _peeled([loop], []):
                if clauses:
                    yield from (before + new + after for new in _gathered(clauses, inner, place))
                    yield from (before + new for new in _sought(clauses, inner, after, place))


to_comprehension = Rewrite(
    name="loop to comprehension",
    sentence="A loop that only adds up, collects or seeks is a comprehension.",
    before="t=0\nfor i in 1,2,3:t+=i*i\nprint(t)",
    after="t=0;t+=sum(i*i for i in(1,2,3));print(t)",
    propose=_as_comprehensions,
    trust=Trust.IDIOM,
)
