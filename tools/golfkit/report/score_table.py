"""The scoreboard as rows of text, and as Markdown."""

import re
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from urllib.parse import quote

from rich.cells import cell_len

from golfkit.course.challenge import Challenge
from golfkit.display.text import counted, escaped, signed
from golfkit.formats.files import shown
from golfkit.measure import BYTES, MEASURES
from golfkit.report.scoreboard import Score, is_python_3
from golfkit.report.summary import spare_summary

MOST_UNGROUPED, ELSEWHERE = 12, "other"
BROKEN = "†"
MARKS = {1: "🟢", 0: "⚪", -1: "🔻"}
STANDINGS = {1: "ahead of the record on", 0: "level on", -1: "behind on"}
LINKS = {"Challenge": "statement", "Entry": "bytes", "Chars": "chars"}


@dataclass(frozen=True)
class ScoreTable:
    challenges: Sequence[Challenge]
    by: str
    shows_change: bool  # the README does not, as every commit would make it stale
    shows_theirs: bool
    groups: Mapping[str, str]  # by the challenge's name; the scores must come group by group
    unplayed: str = ""  # a line for the challenges that have no row

    @cached_property
    def _record_columns(self) -> dict[str, tuple[str, str]]:
        """The headings of a record and its lead: for --by, and for any other measure with one."""
        records = filter(None, (each.settings.record for each in self.challenges))
        known = {
            by for each in records for by in MEASURES if getattr(each, by) and is_python_3(each)
        }
        others = {by: (f"{by.title()} record", f"{by.title()} lead") for by in known - {self.by}}
        return {self.by: ("Record", "Lead"), **others}

    @cached_property
    def _columns(self) -> list[str]:
        """Those that can have anything in them."""
        has_reference = any(each.path("reference").exists() for each in self.challenges)
        has_points = any(each.venue.points(None) is not None for each in self.challenges)
        return [
            "Challenge",
            *["Reference", "pyminifier"] * has_reference,
            *["Entry", "Chars"],
            *["Theirs"] * self.shows_theirs,
            *["Change"] * self.shows_change,
            *(column for pair in self._record_columns.values() for column in pair),
            *["Points"] * has_points,
        ]

    def _group_of(self, score: Score) -> str:
        return self.groups.get(score.name, "")

    def terminal_lines(self, scores: Iterable[Score]) -> Iterator[str]:
        """Each row as soon as it is known, so the widths come from what the figures could reach."""
        columns, seen = self._columns, list[Score]()
        entries = [entry for each in self.challenges for entry in each.entries()]
        figure = len(_number(sum(BYTES.size(entry.source) for entry in entries)))
        names = [cell_len(escaped(each.name)) for each in self.challenges]
        least = {
            "Challenge": max(names, default=0) + 2 * bool(self.groups),
            "Entry": len("unplayed"),
            "Points": len("1,000,000.001"),
        }
        widths = [max(len(column), least.get(column, figure)) for column in columns]

        def line(row: Mapping[str, str]) -> str:
            name, *cells = (row.get(column, "") for column in columns)
            figures = " ".join(
                cell.rjust(width + 1) for cell, width in zip(cells, widths[1:], strict=True)
            )
            # A long label, as the total may have, takes its room from the first figure's padding.
            room = sum(widths) + 2 * len(cells) - cell_len(name)
            return (name + f" {figures.lstrip()}".rjust(room)).rstrip()

        rule = "─" * (sum(widths) + 2 * len(widths) - 2)
        yield from (line({column: column for column in columns}), rule)
        for group, members in groupby(scores, self._group_of):
            yield from [escaped(group)] * bool(group)
            first = len(seen)
            for score in members:
                seen.append(score)
                yield line(
                    self._row(score) | {"Challenge": "  " * bool(group) + escaped(score.name)}
                )
            yield from [line(self._totals(seen[first:], "  Subtotal")), ""] * bool(group)
        yield from (rule, line(self._totals(seen)), *self._comparisons(seen), *self.notes(seen))

    def markdown(self, scores: Sequence[Score]) -> str:
        rows = []
        for group, members in ((key, [*each]) for key, each in groupby(scores, self._group_of)):
            rows += [_stressed({"Challenge": group}, "**")] * bool(group)
            rows += map(self._marked_up, members)
            rows += [_stressed(self._totals(members, "Subtotal"), "*")] * bool(group)
        rows.append(_stressed(self._totals(scores), "**"))
        cells = [[row.get(column, "") for column in self._columns] for row in rows]
        rule = [":--", *["--:"] * (len(self._columns) - 1)]
        lines = [f"| {' | '.join(row)} |" for row in (self._columns, rule, *cells)]
        notes = [*self._standings(scores), *self._comparisons(scores), *self.notes(scores)]
        return "\n".join(lines + [f"\n{_as_text(note)}" for note in notes])

    def notes(self, scores: Sequence[Score]) -> list[str]:
        lines = [self.unplayed] * bool(self.unplayed)
        if any(score.pyminifier_passed is False for score in scores):
            lines.append(f"{BROKEN} pyminifier broke this program: its output fails the cases.")
        named = {each.name: [*map(shown, each.named)] for each in self.challenges}
        for each in self.challenges:
            lines += [escaped(f"{shown(path)} is {why}.") for path, why in each.unjudged().items()]
        for score in scores:
            who = {"entry": "the entry" if score.bytes is None else "a rival entry"}
            check = shlex.join(["golf", "check", *named[score.name]])
            remarks = [
                *[f"scored on {' and '.join(named[score.name])} alone"] * bool(named[score.name]),
                *(
                    f"{who.get(role, 'the reference')} fails; `{check}` shows why"
                    for role in score.wrong
                ),
                *(f"their {path} fails; it has no size" for path in _their_wrong(score)),
                *[spare_summary(score.spare)] * bool(score.spare),
            ]
            lines += [escaped(f"{score.name}: {remark}.") for remark in remarks]
        return lines

    def _row(self, score: Score) -> dict[str, str]:
        row = {
            "Challenge": escaped(score.name),
            "Reference": "fails" if "reference" in score.wrong else _number(score.reference),
            "pyminifier": _minified(score.pyminifier, broken=score.pyminifier_passed is False),
            "Entry": _number(score.bytes) or ("fails" if "entry" in score.wrong else "unplayed"),
            "Chars": _number(score.characters),
            "Theirs": _number(score.theirs.size) or "fails" if score.theirs else "",
            "Change": _difference(score.change),
            "Points": _points(score.points),
        }
        for by, (record, lead) in self._record_columns.items():
            if score.records_in_python_3 and (standing := score.records.get(by)):
                row |= {record: _number(standing.record), lead: _number(standing.lead)}
        return row

    def _marked_up(self, score: Score) -> dict[str, str]:
        row = {column: _as_text(cell) for column, cell in self._row(score).items()}
        for column, page in LINKS.items():
            if page in score.pages:
                row[column] = f"[{row[column]}]({quote(score.pages[page])})"
        for by, (_, column) in self._record_columns.items():
            for lead in _leads([score], by):
                row[column] += f" {MARKS[_sign(lead)]}"
        return row

    def _totals(self, scores: Sequence[Score], word: str = "Total") -> dict[str, str]:
        """Sums over the challenges that have a score, so that the columns can be compared.

        Theirs has none, as they may have solved other challenges: see `_comparisons`.
        """
        scored = [score for score in scores if score.bytes is not None]
        broken = any(score.pyminifier_passed is False for score in scored)
        return {
            "Challenge": word if scored == [*scores] else f"{word} of {len(scored)} scored",
            "Reference": _number(_total(score.reference for score in scored)),
            "pyminifier": _minified(_total(score.pyminifier for score in scored), broken=broken),
            "Entry": _number(_total(score.bytes for score in scored)),
            "Chars": _number(_total(score.characters for score in scored)),
            "Change": _difference(_total(score.change for score in scored)),
            "Points": _points(sum(score.points or 0 for score in scores)),
            **{
                column: _number(_total(_leads(scored, by)))
                for by, (_, column) in self._record_columns.items()
            },
        }

    def _standings(self, scores: Sequence[Score]) -> Iterator[str]:
        for by in self._record_columns:
            if counts := Counter(map(_sign, _leads(scores, by))):
                parts = (f"{MARKS[sign]} {STANDINGS[sign]} {counts[sign]}" for sign in MARKS)
                yield f"In {MEASURES[by].unit}s: {', '.join(parts)}."

    def _comparisons(self, scores: Sequence[Score]) -> Iterator[str]:
        """Those that the totals leave out."""
        both = [score for score in scores if score.theirs and score.change is not None]
        if both:
            theirs = sum(score.theirs.size or 0 for score in both if score.theirs)
            ours = counted(
                theirs + sum(score.change or 0 for score in both), MEASURES[self.by].unit
            )
            extent = counted(len(both), "challenge")
            yield f"On the {extent} where both pass, ours take {ours} and theirs {theirs:,}."
        for score in scores:
            if not score.records_in_python_3:
                yield from (_foreign_record(score, by) for by in score.records)


def groups_of(challenges: Sequence[Challenge]) -> dict[str, str]:
    """The site that each comes from; nothing for a short table, or one with a single site."""
    found = {each.name: _site_of(each) for each in challenges}
    return found if len(found) > MOST_UNGROUPED and len({*found.values()}) > 1 else {}


def _site_of(challenge: Challenge) -> str:
    link = re.match(r"https?://(?:www\.)?([\w.-]+)", challenge.settings.source)
    venue = challenge.settings.venue
    return link[1] if link else ELSEWHERE if venue == "none" else venue


def _stressed(row: Mapping[str, str], mark: str) -> dict[str, str]:
    return {key: f"{mark}{_as_text(cell)}{mark}" for key, cell in row.items() if cell}


def _foreign_record(score: Score, by: str) -> str:
    record, lead = score.records[by].record, score.records[by].lead
    ours = "" if lead is None else f", against our {record - lead:,}"
    size = f"{counted(record, MEASURES[by].unit)} of {score.records_language}"
    return escaped(f"{score.name}: the record is {size}{ours}. Totals count Python 3 alone.")


def _their_wrong(score: Score) -> list[str]:
    return score.theirs.wrong if score.theirs else []


def _leads(scores: Sequence[Score], by: str) -> list[int]:
    """Over records in Python 3 alone."""
    standings = (score.records.get(by) for score in scores if score.records_in_python_3)
    return [each.lead for each in standings if each and each.lead is not None]


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _as_text(cell: str) -> str:
    """Escape what Markdown or HTML would act on; an underscore inside a word is harmless."""
    return re.sub(r"[\\`*\[\]<>|&~#$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", cell)


def _total(figures: Iterable[int | None]) -> int | None:
    known = [figure for figure in figures if figure is not None]
    return sum(known) if known else None


def _number(figure: int | None) -> str:
    return "" if figure is None else f"{figure:,}"


def _points(figure: float | None) -> str:
    return "" if figure is None else f"{figure:,.3f}".removesuffix(".000")


def _minified(figure: int | None, *, broken: bool) -> str:
    return BROKEN + _number(figure) if broken else _number(figure)


def _difference(figure: int | None) -> str:
    return "" if figure is None else signed(figure)
