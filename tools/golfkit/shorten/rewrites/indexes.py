"""Loops over positions to loops over items."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.rewrite import Place, Rewrite, Trust, local
from golfkit.shorten.syntax.names import uses
from golfkit.shorten.syntax.patterns import matches
from golfkit.shorten.syntax.printer import text
from golfkit.shorten.syntax.templates import expression, put
from golfkit.shorten.syntax.tree import changed, name, nodes, swapped

# Each way to visit positions V, with the items that it reads and the loop that gives them.
_WALKS = (
    ("range(len(X))", "X[V]", "X"),
    ("range(len(X))", "X[V], Y[V]", "zip(X, Y)"),
    ("range(len(X))", "X[V], X[~V]", "zip(X, X[::-1])"),
    ("range(N, len(X))", "X[V]", "X[N:]"),
    ("range(len(X) - 1)", "X[V], X[V + 1]", "zip(X, X[1:])"),
    ("range(1, len(X))", "X[V - 1], X[V]", "zip(X, X[1:])"),
    ("range(len(X) - 2)", "X[V], X[V + 1], X[V + 2]", "zip(X, X[1:], X[2:])"),
    ("range(1, len(X) - 1)", "X[V - 1], X[V], X[V + 1]", "zip(X, X[1:], X[2:])"),
    ("range(len(X) - 2, 0, -1)", "X[V - 1], X[V], X[V + 1]", "[*zip(X, X[1:], X[2:])][::-1]"),
    ("range(len(X))[::-1]", "X[V]", "X[::-1]"),
)


def _walks(loop: Any, owner: ast.AST) -> Iterator[tuple[list[ast.expr], ast.expr]]:
    indexed = [n.value for n in nodes(owner) if isinstance(n, ast.Subscript)]
    for positions, items, iterable in _WALKS:
        for found in matches(expression(positions), loop.iter, {"V": loop.target}):
            others = [each for each in indexed if text(each) != text(found["X"])]
            if "Y" not in items or others:
                found["Y"] = others[0] if others else found["X"]
                read = expression(items, **found)
                yield getattr(read, "elts", [read]), expression(iterable, **found)


@local(ast.For, ast.ListComp, ast.GeneratorExp, ast.SetComp)
def propose(owner: Any, place: Place) -> Iterator[ast.AST]:
    for number, loop in enumerate(getattr(owner, "generators", [owner])):
        if not isinstance(loop.target, ast.Name):
            continue
        for items, iterable in _walks(loop, owner):
            # The last item borrows the position's name, under a stand-in until that is free.
            letters = [*place.fresh, "#"][: len(items)]
            new = owner
            for item, letter in zip(items, letters, strict=True):
                new = put(new, item, name(letter))
            target = ast.Tuple([*map(name, letters)]) if items[1:] else name(letters[0])
            if not uses(_headed(new, number, target, iterable), loop.target.id):
                yield put(_headed(new, number, target, iterable), name("#"), loop.target)
            elif len(items) == 1 and text(loop.iter) == f"range(len({text(iterable)}))":
                counted = expression("enumerate(X)", X=iterable)
                yield _headed(new, number, ast.Tuple([loop.target, target]), counted)


def _headed(owner: Any, number: int, target: ast.expr, iterable: ast.expr) -> Any:
    loop = getattr(owner, "generators", [owner])[number]
    return swapped(owner, loop, changed(loop, target=target, iter=iterable))


rewrite = Rewrite("loop over items, not positions", Trust.IDIOM, propose)
