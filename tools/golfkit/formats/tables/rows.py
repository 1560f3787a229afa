"""The layout of a table: which lines are cases, and which part of each is its output."""

from dataclasses import dataclass

from golfkit.errors import GolfError
from golfkit.formats.tables import headers, headings
from golfkit.formats.tables.cells import COLUMNS, cells_of, without_remark
from golfkit.formats.tables.lines import Line
from golfkit.formats.tables.tokens import Tokens, Unreadable, blaming, split_at_gaps, text_of
from golfkit.formats.tables.values import is_literal, is_words


@dataclass(frozen=True)
class Row:
    line: Line
    inputs: list[Tokens]  # one for each column
    output: Tokens | None
    remark: str
    heading: Line | None  # the last above it
    truth: bool | None  # what that heading says


class RowReader:
    """Takes the lines in order, as each is read by the heading and the header above it."""

    def __init__(self, lines: list[Line], arity: int | None) -> None:
        self.rows: list[Row] = []
        self.passed_over: list[tuple[int, str, str]] = []
        self._arity = arity
        self._has_arrows = any(line.has_arrow and _has_value(line) for line in lines)
        self._heading: Line | None = None
        self._truth: bool | None = None
        self._roles: list[str] = []
        for at, line in enumerate(lines):
            with blaming(line.name):
                if what := self._take_other(line, lines[at + 1 : at + 3]):
                    self.passed_over.append((line.first, what, line.text))
                else:
                    self.rows.append(self._row(line))
        self._require_prose_to_stand_out()

    def _take_other(self, line: Line, following: list[Line]) -> str:
        """What the line is, if it is no case."""
        if line.last > line.first and line.tokens:
            return ""
        if headings.is_ruler(line) or (line.text in ("...", "…") and self._truth is None):
            return "ruler"
        truth = headings.truth_of(line)
        if truth is not None and not self._is_input(line, following):
            self._heading, self._truth = line, truth
            return "truthy heading" if truth else "falsy heading"
        ruled = bool(following) and headings.is_ruler(following[0])
        if headings.is_comment(line):
            if not (self._section and headings.may_be_heading(line, self._section)):
                return "comment"
        elif self._take_header(line, following[ruled : ruled + 1], ruled=ruled):
            return "header"
        elif not headings.is_title(line, underlined=ruled):
            return "prose" if self._is_prose(line) else ""
        self._heading, self._truth = line, None
        return "heading"

    @property
    def _section(self) -> Line | None:
        """The truthy or falsy heading that is in force."""
        return None if self._truth is None else self._heading

    def _is_input(self, line: Line, following: list[Line]) -> bool:
        """A lone `True` is a value under `Truthy:`, or if no input follows that it could head."""
        if not _is_lone_value(line):
            return False
        if not following or following[0].has_arrow or headings.truth_of(following[0]) is not None:
            return True
        return self._section is not None and not _is_lone_value(self._section)

    def _is_prose(self, line: Line) -> bool:
        if self._section or not is_words(line.text) or _has_value(line):
            return False
        above = self.rows[-1].line.tokens if self.rows and not line.follows_blank else []
        may_be_more_output = any(token.kind == "output" for token in above)
        return (" " in line.text or headings.is_filler(line.text)) and not may_be_more_output

    def _require_prose_to_stand_out(self) -> None:
        """Among cases of bare words, a sentence may be a case that lacks its output."""
        if any(is_words(text_of(c)) for row in self.rows for c in [*row.inputs, row.output or []]):
            for number, what, text in self.passed_over:
                if what == "prose" and not headings.is_filler(text):
                    raise GolfError(f"line {number}: it has no output; start a heading with #")

    def _take_header(self, line: Line, below: list[Line], *, ruled: bool) -> bool:
        parted_by, cells = cells_of(line.tokens)
        is_values = is_literal(cells[0]) and parted_by != ":" and not ruled
        if parted_by not in ("", "arrow") and headings.names_truth(cells[0]) and not is_values:
            raise Unreadable("give a truthy or falsy heading, and each input, a line of its own")
        if line.tokens[0].kind == "input" or (self._section and parted_by != "arrow"):
            return False
        next_case = without_remark(below[0].tokens)[0] if below else []
        if not parted_by and len(split_at_gaps(line.tokens)) == len(split_at_gaps(next_case)):
            cells = split_at_gaps(line.tokens)
        is_header = headers.is_sure_header(cells)
        is_first = not self.rows or self.rows[-1].heading is not self._heading
        if not is_header and is_first and headers.are_names(cells):
            is_header = (ruled and parted_by in COLUMNS) or headers.is_header(cells, next_case)
        if is_header:
            self._roles = headers.roles(cells)
        return is_header

    def _row(self, line: Line) -> Row:
        if self._section and headings.may_change_truth(line) and not line.has_arrow:
            raise Unreadable(
                "this may be a heading or a case; start it with #, or put it in quotes"
            )
        if line.tokens[0].kind == "output":
            raise Unreadable("no `Input:` comes just before this output")
        is_labelled = line.tokens[0].kind == "input"
        tokens = line.tokens[is_labelled:]
        tokens, remark = (tokens, "") if "remark" in self._roles else without_remark(tokens)
        parted_by, cells = self._cells(tokens, is_labelled=is_labelled)
        by_role: dict[str, list[Tokens]] = {"input": [], "output": [], "remark": []}
        for role, cell in zip(self._roles_of(parted_by, cells), cells, strict=True):
            by_role[role].append(cell)
        remark = " ".join([*map(text_of, by_role["remark"]), remark, line.remark]).strip()
        output = by_role["output"][0] if by_role["output"] else None
        if output == [] or (output is None and not self._section and (remark or is_labelled)):
            raise Unreadable("no output follows; write `input -> output`, with strings in quotes")
        return Row(line, by_role["input"], output, remark, self._heading, self._truth)

    def _cells(self, tokens: Tokens, *, is_labelled: bool) -> tuple[str, list[Tokens]]:
        """Gaps may part columns or arguments, and the rest of the table tells which."""
        parted_by, cells = cells_of(tokens)
        if parted_by not in ("", "gaps"):
            return parted_by, cells
        if self._has_arrows or is_labelled or self._section:
            return "", [tokens]
        if len(cells) < len(self._roles) == len(spaced := split_at_gaps(tokens)):
            return "gaps", spaced
        return parted_by, cells

    def _roles_of(self, parted_by: str, cells: list[Tokens]) -> list[str]:
        if not parted_by:
            return ["input"]
        if parted_by != "arrow" and self._section:
            raise Unreadable("under a truthy or falsy heading, give only arguments, with commas")
        if parted_by in COLUMNS:
            return self._roles_of_columns(len(cells))
        if len(cells) > 2:
            raise Unreadable("it has several arrows or signs; give one `input -> output` a line")
        if parted_by != "arrow" and is_words(text_of(cells[0])):
            raise Unreadable("this may be a label or a case; write `input -> output`")
        return self._roles if self._roles == ["output", "input"] else ["input", "output"]

    def _roles_of_columns(self, count: int) -> list[str]:
        if self._roles and count != len(self._roles):
            raise Unreadable(f"it has {count} columns, and the header has {len(self._roles)}")
        if self._roles.count("output") == 1:
            return self._roles
        if not self._roles and count in (2, (self._arity or 1) + 1):
            return ["input"] * (count - 1) + ["output"]
        raise Unreadable("it is unclear which column is the output; name one `Output` in a header")


def _has_value(line: Line) -> bool:
    return any(token.kind in ("atom", "string") and is_literal([token]) for token in line.tokens)


def _is_lone_value(line: Line) -> bool:
    return len(line.tokens) == 1 and is_literal(line.tokens)
