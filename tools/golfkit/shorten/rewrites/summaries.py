"""What Python has built in, tried in place of a loop or of a function that loops.

However the loop is written, the inputs tell whether it only sorts, counts, strips or the like.
"""

import ast
from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, together
from golfkit.syntax.names import altered, leaves, mentions, target_names, uses
from golfkit.syntax.printer import text
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import Block, Site, holds, name, nodes

MOST_VARIABLES, MOST_CONSTANTS = 3, 2

# By the number of operands.
_FORMS = {
    1: (
        *(f"{each}(A)" for each in ("abs", "all", "any", "len", "max", "min", "sorted", "sum")),
        *(f"A.{each}()" for each in ("bit_count", "bit_length", "lower", "upper", "split")),
        *("A[::-1]", "sorted(A)[::-1]", "len({*A})", "sum(A,[])", "''.join(A)", "[*zip(*A)]"),
        *("f'{A:b}'", "len(str(A))", "sum(map(int,str(A)))", "int(str(A)[::-1])"),
    ),
    2: (
        *(f"A.{each}(B)" for each in ("count", "find", "index", "join", "split")),
        *(f"A.{each}(B)" for each in ("strip", "lstrip", "rstrip")),
        *("A*B", "A**B", "A//B", "A%B", "A in B", "A.replace(B,'')"),
    ),
    3: ("pow(A,B,C)", "A.replace(B,C)"),
}
_LOOPS = (ast.For, ast.While)


def _operands(code: Block, variables: list[str]) -> tuple[str, ...]:
    found = (node.value for node in nodes(code) if isinstance(node, ast.Constant))
    constants = dict.fromkeys(repr(each) for each in found if each not in (0, 1, "", None))
    return *sorted(variables[:MOST_VARIABLES]), *[*constants][:MOST_CONSTANTS]


def _operand(spelling: str) -> ast.expr:
    return ast.parse(spelling, mode="eval").body


@lru_cache(maxsize=64)
def _values(operands: tuple[str, ...]) -> list[tuple[ast.expr, str]]:
    """Each with its text."""
    values = (
        expression(form, **dict(zip("ABC", map(_operand, chosen), strict=False)))
        for count, forms in _FORMS.items()
        for chosen in permutations(operands, count)
        for form in forms
        if any(map(str.isidentifier, chosen[: 1 if form.startswith("A.") else None]))
    )
    return [(each, text(each)) for each in values]


def _is_read_later(variable: str, site: Site) -> bool:
    return any(
        uses(each.parent.value[each.index + 1 :], variable)
        for each in (site, *site.ancestors())
        if each.parent and isinstance(each.parent.value, list) and each.index is not None
    )


def _guard(loop: ast.stmt) -> ast.expr | None:
    """When it makes a turn at all."""
    match loop:
        case ast.While(test):
            return test
        case ast.For(_, ast.Call(ast.Name("range"), [times])):
            return expression("A > 0", A=times)
    return None


def _assignments(site: Site, result: str, operands: tuple[str, ...]) -> Iterator[Edit]:
    """A key leaves the loop out: what failed for one spelling of it would fail for all."""
    room, guard, target = len(text(site.value)) - len("v="), _guard(site.value), name(result)
    for value, spelling in _values(operands):
        new, gain = ast.Assign([target], value), room - len(spelling)
        yield Edit(site, new, gain, (result, spelling))
        if guard:
            guarded = ast.If(guard, [new], [])
            yield Edit(site, guarded, gain - len(f"if {text(guard)}:"), (result, spelling, "if"))


def _for_loops(program: Program) -> Iterator[Edit]:
    for site in program.find(*_LOOPS):
        loop = site.value
        headers = [node for node in nodes(loop) if isinstance(node, ast.For | ast.comprehension)]
        own = {each for header in headers for each in target_names(header.target)}
        results = [each for each in altered(loop) - own if _is_read_later(each, site)]
        variables = [each for each in mentions(loop) if program.bindings[each] and each not in own]
        if len(results) == 1 and not leaves(loop):
            yield from _assignments(site, results[0], _operands([loop], variables))


def _functions(program: Program) -> Iterator[tuple[str, Site]]:
    yield from ((site.value.name, site) for site in program.find(ast.FunctionDef))
    for site in program.find(ast.Lambda):
        if site.parent and isinstance(site.parent.value, ast.Assign):
            yield text(site.parent.value.targets[0]), site


def _for_functions(program: Program) -> Iterator[Edit]:
    for title, site in _functions(program):
        parameters, body = site.value.args, Site(site.value.body, site, "body")
        required = [e.arg for e in parameters.args[: -len(parameters.defaults) or None]]
        if holds(body.value, *_LOOPS, ast.comprehension):
            is_def = isinstance(body.value, list)
            room = len(text(body.value)) - len("return ") * is_def
            for value, spelling in _values(_operands(body.value, required)):
                if (gain := room - len(spelling)) > 0:
                    new = [ast.Return(value)] if is_def else value
                    yield Edit(body, new, gain, (title, spelling))


propose = together(_for_loops, _for_functions)
rewrite = Rewrite("use what is built in", Trust.GUESS, propose, Phase.TRIM)
