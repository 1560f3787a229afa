"""Changes that sampled inputs cannot vouch for, as they show only on a few special values."""

import ast
import re

from golfkit.syntax.tree import nodes, parse

# A number above this marks a limit or a modulus, which sampled inputs may never come near.
ORDINARY_NUMBER = 10
SHORTEST_TABLE = 3


def is_fitted(before: str, after: str) -> bool:
    """Whether a step changes the large numbers, a table or a string, or brings in floats."""
    if _large_numbers(before) != _large_numbers(after):
        return True
    old, new = nodes(parse(before)), nodes(parse(after))
    if _tables(new) - _tables(old) or _divisions(new) > _divisions(old):
        return True
    lost, gained = _strings(old) - _strings(new), _strings(new) - _strings(old)
    if lost and gained and re.search(r"\bre\b", before):  # few inputs test all that a pattern says
        return True
    return any(_is_worn_down(w, s) or _is_touched_up(w, s) for w in gained for s in lost)


def _large_numbers(text: str) -> set[str]:
    found = re.findall(r"\d+(?:\*\*|<<|e-?)\d+|(?<![\d.])\d{2,}|\.\d{2,}", text)
    return {each for each in found if not each.isdigit() or int(each[:9]) > ORDINARY_NUMBER}


def _tables(tree: list[ast.AST]) -> set[tuple[str, ...]]:
    rows = (
        [*getattr(node, "keys", ()), *getattr(node, "values", ()), *getattr(node, "elts", ())]
        for node in tree
        if isinstance(node, ast.List | ast.Tuple | ast.Set | ast.Dict)
    )
    constants = ([repr(n.value) for n in row if isinstance(n, ast.Constant)] for row in rows)
    return {tuple(row) for row in constants if len(row) >= SHORTEST_TABLE}


def _divisions(tree: list[ast.AST]) -> int:
    """`/` passes for `//` until the numbers outgrow a float."""
    return sum(isinstance(getattr(node, "op", None), ast.Div) for node in tree)


def _strings(tree: list[ast.AST]) -> set[str]:
    """The strings that are data. Code for `exec` is edited like any other code."""
    calls = [node for node in tree if isinstance(node, ast.Call)]
    code = nodes([call for call in calls if getattr(call.func, "id", "") in ("exec", "eval")])
    constants = [node for node in tree if isinstance(node, ast.Constant) and node not in code]
    return {node.value for node in constants if isinstance(node.value, str)}


def _is_worn_down(word: str, source: str) -> bool:
    """Whether the word is the source with some characters left out."""
    remaining = iter(source)
    return len(word) > 1 and all(character in remaining for character in word)


def _is_touched_up(word: str, source: str) -> bool:
    """Whether the word is no longer than the source, and starts or ends as it does."""
    return 1 < len(word) <= len(source) and (word[0] == source[0] or word[-1] == source[-1])
