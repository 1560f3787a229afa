"""Matching code against patterns that are written as code.

In a pattern, V and W match a name, N and M a whole number, S and T a string, and any other
capital an expression. A word in capitals matches a run: of statements (`BODY`), of items
(`*ARGS`, `**NAMED`), of clauses (`for _ in CLAUSES`) or of conditions (`if CONDITIONS`).
A generator expression matches a list comprehension too.
"""

import ast
from collections.abc import Iterator, Sequence
from typing import Any

from golfkit.syntax.printer import text
from golfkit.syntax.tree import name

Match = dict[str, Any]


def run_name(pattern: object) -> str | None:
    """The word, if this item of a pattern stands for a run."""
    if isinstance(pattern, ast.Expr | ast.Starred | ast.keyword):
        pattern = pattern.value
    elif isinstance(pattern, ast.comprehension):
        pattern = pattern.iter
    if isinstance(pattern, ast.Name) and len(pattern.id) > 1 and pattern.id.isupper():
        return pattern.id
    return None


def matches(pattern: Any, node: Any, found: Match) -> Iterator[Match]:
    """Each way in which the node fits the pattern, given what has been found so far."""
    kind = type(pattern)
    if kind is ast.Name and pattern.id.isupper():
        yield from _capture(pattern.id, node, found)
    elif kind is list:
        yield from (way for way, end in prefixes(pattern, node, 0, found) if end == len(node))
    elif kind is not type(node) and (kind, type(node)) != (ast.GeneratorExp, ast.ListComp):
        return
    elif kind is ast.arg:
        yield from _capture(pattern.arg, name(node.arg), found)
    elif kind is ast.BoolOp and len(node.values) > len(pattern.values) == 2:
        for grouped in halves(node):
            yield from matches(pattern, grouped, found)
    elif isinstance(pattern, ast.AST):
        yield from _fields(pattern, node, pattern._fields, found)
    elif pattern == node and isinstance(pattern, float) == isinstance(node, float):
        yield found


def halves(node: ast.BoolOp) -> Iterator[ast.BoolOp]:
    """A chain of `and` or of `or` as two operands, split after the first or before the last."""
    first, *middle, last = node.values
    yield ast.BoolOp(node.op, [first, ast.BoolOp(node.op, [*middle, last])])
    yield ast.BoolOp(node.op, [ast.BoolOp(node.op, [first, *middle]), last])


def _fields(
    pattern: ast.AST, node: ast.AST, fields: Sequence[str], found: Match
) -> Iterator[Match]:
    if not fields or fields[0] in ("ctx", "kind", "type_comment"):  # these always come last
        yield found
        return
    for way in matches(getattr(pattern, fields[0]), getattr(node, fields[0]), found):
        yield from _fields(pattern, node, fields[1:], way)


def _capture(letter: str, node: Any, found: Match) -> Iterator[Match]:
    if not isinstance(node, ast.expr) or isinstance(node, ast.Starred | ast.Slice):
        return
    if letter in found:
        if text(found[letter]) == text(node):
            yield found
    elif _fits(letter, node):
        yield {**found, letter: node}


def _fits(letter: str, node: ast.expr) -> bool:
    if letter in "VW":
        return isinstance(node, ast.Name)
    if letter in "NMST":
        wanted = int if letter in "NM" else str
        return isinstance(node, ast.Constant) and type(node.value) is wanted
    return True


def prefixes(
    patterns: Sequence[Any], items: Sequence[Any], start: int, found: Match
) -> Iterator[tuple[Match, int]]:
    """Each way in which the items from `start` begin with the patterns, and where it ends."""
    if not patterns:
        yield found, start
    elif word := run_name(patterns[0]):
        for end in range(start if len(patterns) > 1 else len(items), len(items) + 1):
            run = items[start:end]
            if word not in found or [*map(text, found[word])] == [*map(text, run)]:
                yield from prefixes(patterns[1:], items, end, {**found, word: run})
    elif start < len(items):
        for way in matches(patterns[0], items[start], found):
            yield from prefixes(patterns[1:], items, start + 1, way)
