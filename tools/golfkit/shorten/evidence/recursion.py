"""How fast a program's calls to itself use up Python's stack."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from golfkit.syntax.tree import COMPREHENSIONS, FUNCTIONS, parse, parts


@lru_cache(maxsize=256)
def frames_a_level(text: str) -> int:
    """The most frames that lie between a function and one that may call it again; 0 if none may."""
    uses: dict[str, dict[str, int]] = {}
    for node in ast.walk(parse(text)):
        for own, function in _functions(node):
            for other, frames in _uses(function, 0):
                known = uses.setdefault(own, {})
                known[other] = max(known.get(other, 0), frames)
    circular = (n for f in uses for other, n in uses[f].items() if f in _reached(other, uses))
    return max(circular, default=0)


def _functions(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    """Each name that the node may give to a function, with the code that holds that function."""
    if isinstance(node, FUNCTIONS):
        yield node.name, node
    elif isinstance(node, ast.Assign | ast.NamedExpr):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        if any(isinstance(each, ast.Lambda) for each in ast.walk(node.value)):
            names = (each for target in targets for each in ast.walk(target))
            yield from ((each.id, node.value) for each in names if isinstance(each, ast.Name))


def _uses(node: ast.AST, frames: int) -> Iterator[tuple[str, int]]:
    """Each name or method in the node, with the frames that would be open around a call to it."""
    frames += isinstance(node, (*FUNCTIONS, ast.Lambda, *COMPREHENSIONS))
    for field, _, child in parts(node):
        if frames and isinstance(child, ast.Name | ast.Attribute):
            word = child.id if isinstance(child, ast.Name) else child.attr
            yield word, frames + (field != "func")  # what it is handed to takes a frame as well
        yield from _uses(child, frames)


def _reached(start: str, uses: dict[str, dict[str, int]]) -> set[str]:
    found, waiting = set(), [start]
    while waiting:
        if (each := waiting.pop()) not in found:
            found.add(each)
            waiting += uses.get(each, ())
    return found
