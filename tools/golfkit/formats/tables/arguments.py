"""Reading the inputs of a table as arguments. What one row leaves open, the others may settle."""

import re
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Any

from golfkit.errors import GolfError
from golfkit.formats.tables.rows import Row
from golfkit.formats.tables.tokens import (
    Tokens,
    Unreadable,
    blaming,
    is_group,
    quoted,
    split_at,
    text_of,
)
from golfkit.formats.tables.values import (
    THOUSANDS,
    Bare,
    bracketed,
    has_commas,
    is_literal,
    is_one_in_parentheses,
    is_words,
    items,
    literal,
    may_have_thousands,
    value,
)


@dataclass(frozen=True)
class _Parts:
    row: Row
    form: str  # call, tuple, columns, commas or spaces
    parts: list[Tokens]
    names: tuple[str, ...] = ()  # of the function, and of `n=5`

    @property
    def tokens(self) -> Tokens:
        return self.row.inputs[0]

    @property
    def is_phrase(self) -> bool:
        """Whether it could be one string as well as several arguments."""
        is_several = self.form in ("commas", "spaces") and len(self.parts) > 1
        return is_several and is_words(text_of(self.tokens)) and not is_literal(self.tokens)

    @property
    def is_loose(self) -> bool:
        """Whether it could be one list, or several cases, as well as several arguments."""
        if self.form == "tuple":
            return not has_commas(self.tokens[1:-1])
        return self.form == "spaces" or (self.form == "commas" and self.row.truth is not None)

    @property
    def may_have_thousands(self) -> bool:
        if self.form == "call":
            return may_have_thousands([token for token in self.tokens if token.depth])
        return self.form == "commas" and may_have_thousands(self.tokens)


def read_arguments(rows: list[Row], arity: int | None) -> list[list[Any]]:
    """`arity` is how many arguments the stored cases have."""
    split = []
    for row in rows:
        with blaming(row.line.name):
            split.append(_split(row))
    _require_same_names(split)
    _refuse_matrices(split)
    sure = {
        len(each.parts) for each in split if each.form != "tuple" and not each.may_have_thousands
    }
    counts = (
        {arity}
        if arity is not None
        else sure or {len(e.parts) for e in split if e.form == "tuple" and e.is_loose}
    )
    found = []
    for each in split:
        with blaming(each.row.line.name):
            found.append(_arguments(each, counts, is_known=arity is not None))
    return found


def _split(row: Row) -> _Parts:
    if len(row.inputs) != 1:
        return _Parts(row, "columns", row.inputs)
    tokens = row.inputs[0]
    if re.fullmatch(r"\(\([()]+", text_of(tokens)):
        raise Unreadable(f"{quoted(tokens)} may be a string of brackets; put it in quotes")
    call = tokens[1:] if tokens and tokens[0].text == "assert" else tokens
    if is_group(call[1:], "()") and call[0].text.isidentifier() and not call[1].gap:
        names, inside = _without_names(call[2:-1])
        return _Parts(row, "call", items(inside), (call[0].text, *names))
    if is_group(tokens, "()") and not is_one_in_parentheses(tokens):
        return _Parts(row, "tuple", bracketed(tokens))
    names, tokens = _without_names(tokens)
    return _Parts(row, "commas" if has_commas(tokens) else "spaces", items(tokens), names)


def _without_names(tokens: Tokens) -> tuple[tuple[str, ...], Tokens]:
    """`a=1, b=2` gives the names, and `1, 2`."""
    *named, last = split_at(tokens, "=")
    if not (named and all(part and part[-1].text.isidentifier() for part in named) and last):
        return (), tokens
    rest = named[0][:-1]
    for before, part in pairwise([*named, last]):
        rest += [part[0]._replace(gap=before[-1].gap), *part[1:]][: None if part is last else -1]
    return (tuple(part[-1].text for part in named), rest) if is_literal(rest) else ((), tokens)


def _require_same_names(split: list[_Parts]) -> None:
    for one, other in pairwise(each for each in split if each.names):
        if any(a != b for a, b in zip(one.names, other.names, strict=False)):
            raise GolfError(
                f"{other.row.line.name}: its names differ from those of {one.row.line.name};"
                " give one function, with its arguments in one order"
            )


def _refuse_matrices(split: list[_Parts]) -> None:
    """Inputs alone, in blocks with blank lines between, may be one input to a block."""
    for _, section in groupby(split, lambda each: id(each.row.heading)):
        blocks: list[list[_Parts]] = []
        for each in (each for each in section if each.row.output is None):
            if each.row.line.follows_blank or not blocks:
                blocks.append([])
            blocks[-1].append(each)
        tall = [block for block in blocks if block[1:]]
        suspects = [b for b in tall if all(map(_is_loose_row, b))]
        if len(tall) == len(blocks) and all(map(_is_rectangle, tall)):
            suspects = tall
        if blocks[1:] and suspects:
            raise GolfError(
                f"{suspects[0][1].row.line.name}: this may be a row of a matrix; put a matrix in"
                " brackets, or take out the blank lines between cases"
            )


def _is_loose_row(each: _Parts) -> bool:
    is_spaced = each.form == "spaces" and all(token.kind == "atom" for token in each.tokens)
    return is_spaced and (len(each.parts) > 1 or not is_literal(each.tokens))


def _is_rectangle(block: list[_Parts]) -> bool:
    """Whether the rows are flat lists of numbers, all of one length."""
    shapes = {tuple(token.kind for token in each.tokens) for each in block}
    flat = r"\[?atom(,?atom)+\]?,?"
    return len(shapes) == 1 and bool(re.fullmatch(flat, "".join(shapes.pop())))


def _arguments(each: _Parts, counts: set[int], *, is_known: bool) -> list[Any]:
    if each.form == "tuple" and counts == {1}:
        return [literal(each.tokens)]
    if each.is_phrase and _is_one_string(each, counts, is_known=is_known):
        return [Bare(text_of(each.tokens))]
    is_only_call = each.form == "call" and not counts
    if each.may_have_thousands and len(each.parts) not in counts and not is_only_call:
        raise Unreadable(f"{quoted(each.tokens)} {THOUSANDS}")
    values = [(literal if each.form in ("call", "tuple") else value)(part) for part in each.parts]
    if each.form == "spaces" and not values and counts != {0}:
        raise Unreadable('there is no input; write an empty string as ""')
    if each.is_loose and values[1:] and counts != {len(values)}:
        raise Unreadable(
            f"{quoted(each.tokens)} would be {len(values)} arguments, unlike other cases;"
            " put a list in brackets, and each case on its own line"
        )
    return values


def _is_one_string(each: _Parts, counts: set[int], *, is_known: bool) -> bool:
    if is_known:
        return counts == {1}
    has_literal = any(map(is_literal, each.parts))
    is_sentence = each.form == "spaces" or re.search(r"\w \w|[.!?]$", text_of(each.tokens))
    if len(counts) > 1 and is_sentence:
        return True
    if len(counts) == 1 and has_literal and (each.form == "commas" or each.row.output):
        return False
    if each.row.line.text.startswith("|"):  # a cell of a Markdown table
        return True
    raise Unreadable(
        f"{quoted(each.tokens)} may be one string or several; put each in quotes,"
        " or start a header with #"
    )
