"""Header rows, which name the columns. A row of words may also be a case."""

import re

from golfkit.formats.tables.tokens import Tokens, Unreadable, text_of
from golfkit.formats.tables.values import is_literal

_INPUT = re.compile(r"\b(inputs?|in|arguments?|args?)\b", re.I)
_OUTPUT = re.compile(r"\b(outputs?|out|results?|expected|answers?|returns?)\b|^\w+\(.*\)$", re.I)
_REMARK = re.compile(r"\W*(explanation|note|comment|remark|reason|why|description)s?\W*", re.I)
_NAMES = re.compile(
    r"(\W|\b([a-z]\d?|list|array|string|str|word|text|number|integer|matrix|width|height)\b)+", re.I
)
_QUANTITY = re.compile(
    r"sum|product|total|count|length|size|area|value|score|reversed|sorted|(en|de)coded", re.I
)


def is_sure_header(cells: list[Tokens]) -> bool:
    """Whether it calls its columns by the usual names, wherever it stands."""
    texts = [text_of(cell) for cell in cells]
    has_input = any(re.search(r"\binputs?\b", text, re.I) for text in texts)
    return are_names(cells) and has_input and any(map(_is_output, texts))


def are_names(cells: list[Tokens]) -> bool:
    return len(cells) > 1 and all(map(_is_name, cells))


def _is_name(cell: Tokens) -> bool:
    atoms = [token for token in cell if token.kind == "atom"]
    return bool(atoms) and not is_literal(atoms[:1]) and all(t.kind != "string" for t in cell)


def is_header(cells: list[Tokens], below: Tokens) -> bool:
    """Whether a first row of names is a header, by its words and by the line below it."""
    given, result = " ".join(map(text_of, cells[:-1])), text_of(cells[-1])
    is_named = _INPUT.search(given) or _NAMES.fullmatch(given)
    if re.search(r"\w\((\W|\d)", given):  # a call, with values
        return False
    if _is_output(result) or _QUANTITY.fullmatch(result):
        if is_literal(below) or (is_named and given.lower() != "in"):
            return True
        raise Unreadable("this may be a header or a case; start it with #, or put it in quotes")
    is_new_word = len(result) > 2 and set(result.lower()) - set(given.lower())
    is_numbers = is_literal(below) and not any(token.kind == "string" for token in below)
    is_variables = re.fullmatch(r"[nx]|\w([, ]+\w)+", given, re.I)
    return bool(is_numbers and is_new_word and (is_variables or _INPUT.search(given)))


def roles(header: list[Tokens]) -> list[str]:
    """What each column holds: an input, the output or a remark."""
    texts = [text_of(cell) for cell in header]
    found = [
        "remark" if _REMARK.fullmatch(text) else "output" if _is_output(text) else "input"
        for text in texts
    ]
    kept = [at for at, role in enumerate(found) if role == "input"]
    # `a | b | sum` has one output, but `n | sum | product` may have two.
    is_clear = len(kept) == 2 or all(_NAMES.fullmatch(texts[at]) for at in kept[:-1])
    if "output" not in found and kept and is_clear and not _INPUT.search(texts[kept[-1]]):
        found[kept[-1]] = "output"
    return found


def _is_output(text: str) -> bool:
    return bool(_OUTPUT.search(text)) and not _INPUT.match(text)
