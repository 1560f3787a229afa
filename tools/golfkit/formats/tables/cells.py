"""Parting a line into cells, at an arrow, a sign or the gaps between columns."""

import re

from golfkit.formats.tables.lines import ARROWS
from golfkit.formats.tables.tokens import Tokens, is_group, split_at, split_at_gaps, text_of
from golfkit.formats.tables.values import is_literal, is_words

COLUMNS = "|", "gaps"


def cells_of(tokens: Tokens) -> tuple[str, list[Tokens]]:
    """What parts the line (arrow, |, :, =, gaps, or nothing), and the parts."""
    if tokens and tokens[0].kind == tokens[-1].kind == "|":
        return "|", split_at(tokens[1:-1], "|", *ARROWS)
    if len(cells := split_at(tokens, *ARROWS)) > 1:
        return "arrow", cells
    if len(cells := split_at(tokens, "|")) > 1:
        return "|", cells
    if len(cells := split_at(tokens, ":")) > 1 and all(c and c[0].gap for c in cells[1:]):
        return ":", cells  # but not `12:30`
    if len(cells := split_at(tokens, "=", "==")) > 1 and not is_words(text_of(cells[0])):
        return "=", cells  # but not `n = 5`
    cells = split_at_gaps(tokens, lambda token: token.follows_wide_gap)
    return ("gaps", cells) if cells[1:] else ("", [tokens])


def without_remark(tokens: Tokens) -> tuple[Tokens, str]:
    """Take off what follows the last literal: words in brackets or after a wide gap, or a comma."""
    parted_by, cells = cells_of(tokens)
    parts = split_at_gaps(cells[-1])
    if parted_by == "gaps" and is_group(cells[-1], "()"):
        parts = cells[-2:]
    for at, part in enumerate(parts[1:], 1):
        if not is_literal(parts[at - 1]):
            break
        is_aside = parted_by == "arrow" and part[0].follows_wide_gap and is_words(part[0].text)
        if is_aside or (part[0].kind == "(" and not is_literal(part)):
            rest = [token for each in parts[at:] for token in each]
            if tokens[-1] is rest[-1] and (is_aside or re.search(r"\)\.?$", text_of(rest))):
                return tokens[: -len(rest)], text_of(rest)
            break
    is_ended = cells[1:] and is_literal(cells[-1][:-1]) and tokens[-1].kind in (",", ";")
    return tokens[:-1] if is_ended else tokens, ""
