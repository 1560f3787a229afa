"""Finding the tricks in a program, and saying what each means."""

import ast
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from golfkit.explaining.layout import flat
from golfkit.explaining.readings import COMPARE, READINGS, Reading
from golfkit.syntax.patterns import Match, matches
from golfkit.syntax.templates import filled, parsed
from golfkit.syntax.tree import Site, name, sites

LONGEST_PIECE = 22  # characters; a longer one is given a letter


class Trick(NamedTuple):
    code: str
    meaning: str
    rewrite: str  # its name in the shortener's catalogue, if it is there


def tricks_in(tree: ast.Module) -> dict[ast.AST, Trick]:
    """By the node at which each stands."""
    found: dict[ast.AST, Trick] = {}
    covered: set[ast.AST] = set()  # as `~n` is by `-~n`
    for site in sites(Site(tree)):
        if isinstance(node := site.value, ast.expr | ast.stmt) and node not in covered:
            for trick, match in _readings(site):
                found[node] = trick
                own = {each for part in match.values() for each in ast.walk(part)}
                covered |= {*ast.walk(node)} - own if match else set()
                break
    return found


def _readings(site: Site) -> Iterator[tuple[Trick, Match]]:
    for reading in READINGS:
        pattern: Any = parsed(reading.pattern)[0]
        is_expression = isinstance(pattern, ast.Expr) and not reading.pattern.endswith(";")
        pattern = pattern.value if is_expression else pattern
        if type(pattern) is type(site.value) and (site.tested or not reading.tested):
            fitting = filter(reading.where, matches(pattern, site.value, {}))
            yield from ((_filled(reading, pattern, each), each) for each in fitting)
    yield from ((each, {}) for each in _unpatterned(site))


def _filled(reading: Reading, pattern: ast.AST, found: Match) -> Trick:
    texts = {letter: flat(node) for letter, node in found.items()}
    short = {e: found[e] for e in texts if len(texts[e]) <= LONGEST_PIECE}
    words = {e: _as_operand(short[e]) if e in short else e for e in texts}
    code = flat(ast.fix_missing_locations(filled(pattern, short)))
    return Trick(code, reading.meaning.format_map(words), reading.rewrite)


def _as_operand(node: ast.expr) -> str:
    return f"({flat(node)})" if isinstance(node, ast.BinOp | ast.NamedExpr) else flat(node)


def _unpatterned(site: Site) -> Iterator[Trick]:
    """Those with any number of parts."""
    match site.value:
        case ast.Compare(first, operators, rest) if rest[1:]:
            yield _chain([first, *rest], operators, is_statement=_is_statement(site))
        case ast.Lambda(given) | ast.FunctionDef(_, given) if given.defaults:
            last = given.args[len(given.args) - len(given.defaults) :]
            pairs = zip(last, given.defaults, strict=False)
            code = ", ".join(f"{each.arg}={flat(value)}" for each, value in pairs)
            yield Trick(code, "sets up variables, as default arguments", "change the parameters")
        case ast.NamedExpr():
            yield Trick(":=", "assigns to a variable inside an expression", "assign on the way")
        case ast.ImportFrom(module, [ast.alias("*")]):
            yield Trick(f"from {module} import *", "spares the dots", "import more briefly")
        case ast.JoinedStr([ast.FormattedValue(ast.Tuple([ast.Starred(items)]))]):
            yield Trick("f'{*X,}'", f"is the text of tuple({flat(items)})", "take a shortcut")


def _is_statement(site: Site) -> bool:
    return bool(site.parent and isinstance(site.parent.value, ast.Expr))


def _chain(operands: list[ast.expr], operators: list[ast.cmpop], *, is_statement: bool) -> Trick:
    letters = iter("ABCDEFGHIJKLMNOPQRSTUVWXYZ" * len(operands))
    short = [e if len(flat(e)) <= LONGEST_PIECE else name(next(letters)) for e in operands]
    links = zip(pairwise(short), operators, strict=True)
    tests = [flat(ast.Compare(a, [operator], [b])) for (a, b), operator in links]
    code = flat(ast.Compare(short[0], operators, short[1:]))
    if is_statement or any(isinstance(each, ast.Call) for each in ast.walk(operands[-1])):
        meaning = f"works out {flat(short[-1])} only if {' and '.join(tests[:-1])}"
        return Trick(code, meaning, COMPARE)
    return Trick(code, f"is {' and '.join(tests)}", COMPARE)
