"""Assigning within an expression, and using a name or a value again."""

import ast
from collections.abc import Iterator
from itertools import product

from golfkit.shorten.rewrites.kit import (
    Edit,
    Phase,
    Place,
    Program,
    Rewrite,
    Trust,
    edit,
    local,
    together,
)
from golfkit.syntax.moving import MOST_PLACES, as_expression, assigned_within
from golfkit.syntax.names import bindings, mentions
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Block, Node, Site, changed, mapped, name, nodes, substituted


def _merged(statement: ast.stmt, user: Node) -> Iterator[Node]:
    if named := as_expression(statement):
        yield from assigned_within(named, user)


@local(list)
def _moved_in(block: Block, place: Place) -> Iterator[Block]:
    for at, following in enumerate(block[1:]):
        yield from ([*block[:at], new, *block[at + 2 :]] for new in _merged(block[at], following))


@local(ast.While)
def _moved_round(loop: ast.While, place: Place) -> Iterator[ast.stmt]:
    """A turn's last assignment in the test, where it is also made once before the first turn."""
    for test in _merged(loop.body[-1], loop.test):
        yield changed(loop, test=test, body=loop.body[:-1])


def _worked_out_again(program: Program) -> Iterator[Edit]:
    """A name that `:=` gives can cost more than to write its value twice."""
    for site in program.find(ast.NamedExpr):
        letter, value = site.value.target.id, site.value.value
        if program.bound_once(letter):
            again = mapped(value, lambda n: n.target if isinstance(n, ast.NamedExpr) else None)
            yield edit(program.root, substituted(site.rebuilt(value), {letter: again}))


def _shared_block(copies: list[Site]) -> tuple[Site, int]:
    """The innermost block that holds every copy, and its first statement that holds one."""
    paths = [[*copy.ancestors()][::-1] for copy in copies]
    levels = [set(level) for level in zip(*paths, strict=False)]
    depth = max(
        at
        for at, level in enumerate(levels)
        if len(level) == 1 and type(paths[0][at].value) is list
    )
    return paths[0][depth], min(each.index or 0 for each in levels[depth + 1])


def _repeated(program: Program) -> Iterator[Edit]:
    kinds = (ast.Call, ast.BinOp, ast.Subscript, ast.Attribute, ast.Compare, ast.ListComp)
    letter = name(program.fresh[0])
    for copies in program.repeated(*kinds, ast.Constant, ast.Tuple, ast.List):
        if (len(text(copies[0].value)) - 1) * (len(copies) - 1) > 2:
            values = [copy.value for copy in copies]
            site, at = _shared_block(copies)
            holder = changed(program.tree, body=site.value)
            named = dict.fromkeys(values, letter)
            body = mapped(holder, named.get).body
            yield edit(site, [*body[:at], ast.Assign([letter], values[0]), *body[at:]])
            for first in values[:MOST_PLACES]:
                assigned = {**named, first: ast.NamedExpr(letter, first)}
                yield edit(site, mapped(holder, assigned.get).body)


walrus = Rewrite(
    name="assign on the way",
    sentence="`:=` gives a name in the middle of an expression, such as to a value that is"
    " repeated.",
    before='print(len("xy"),len("xy"))',
    after='print(a:=len("xy"),a)',
    propose=together(_moved_in, _moved_round, _repeated, _worked_out_again),
    trust=Trust.GUESS,
    phase=Phase.FINISH,
)


LONGEST_PROGRAM = 250  # the number of pairs grows with the square of this
COST_OF_A_NAME = len("v:=v")

_KINDS = (ast.BinOp, ast.Call, ast.Subscript, ast.Compare, ast.List, ast.ListComp)


def _replacements(program: Program) -> Iterator[dict[ast.AST, ast.AST]]:
    values = [site.value for site in program.find(*_KINDS)]
    long = [each for each in values if len(text(each)) > COST_OF_A_NAME]
    letter = name(program.fresh[0])
    for kept, dropped in product(values, long):
        if dropped not in nodes(kept) and kept not in nodes(dropped):
            yield {kept: ast.NamedExpr(letter, kept), dropped: letter}
    # The copies of a value may serve as well with the other value, which then gets their name.
    for sites in program.repeated(*_KINDS):
        copies = [site.value for site in sites]
        for other in long:
            if not any(other in nodes(each) or each in nodes(other) for each in copies):
                named = ast.NamedExpr(letter, other)
                yield {**dict.fromkeys([*copies, other], letter), copies[0]: named}


def _shared(program: Program) -> Iterator[Edit]:
    for changes in _replacements(program) if len(program.text) < LONGEST_PROGRAM else ():
        yield edit(program.root, mapped(program.tree, changes.get))


share = Rewrite(
    name="use one value twice",
    sentence="A value from elsewhere in the program may serve as well as the one that is there.",
    before='s="ab";print(len(s),s.find("b")+1)',
    after='s="ab";print(a:=len(s),a)',
    propose=_shared,
    trust=Trust.GUESS,
    phase=Phase.POLISH,
)


MOST_TRIED = 3


def _merges(block: Block, program: Program) -> Iterator[tuple[int, str, str]]:
    """Where a name is first bound, the name, and an older one that could take its place."""
    for at, statement in enumerate(block):
        earlier, later = mentions(block[:at]), mentions(block[at + 1 :])
        for new in bindings(statement) if isinstance(statement, ast.Assign | ast.For) else ():
            if new in earlier or new == program.function:
                continue
            # A dead name saves bytes if it is shorter, or lets `b=a+1` become `a+=1`.
            dead = [
                old for old in earlier if len(old) < len(new) and old not in mentions(statement)
            ]
            read = [old for old in mentions(statement) if old != new]
            olds = [old for old in read + dead if program.bindings[old] and old not in later]
            yield from ((at, new, old) for old in olds[:MOST_TRIED])


def _reused(program: Program) -> Iterator[Edit]:
    for site in program.find(list):
        block = site.value
        for at, new, old in _merges(block, program):
            rest = [substituted(statement, {new: name(old)}) for statement in block[at:]]
            yield edit(site, block[:at] + rest)


reuse = Rewrite(
    name="reuse a dead name",
    sentence="A name that is no longer read can take the next value, which opens the way to `+=`.",
    before="a=1;b=a+1;print(b)",
    after="a=1;a=a+1;print(a)",
    propose=_reused,
    trust=Trust.GUESS,
    phase=Phase.FINISH,
)
