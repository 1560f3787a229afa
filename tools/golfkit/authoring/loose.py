"""A file that belongs to no course, made the entry of a challenge that lasts for one command.

The file's own behaviour is the standard: its answers to the samples are the cases.
"""

import ast
import copy
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from golfkit.course import outline
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Role, Solution
from golfkit.display.text import clipped
from golfkit.errors import GolfError
from golfkit.formats import json_cases
from golfkit.formats.case import NO_OUTPUT, Case, CaseFile, Input
from golfkit.formats.files import read_text, shown
from golfkit.formats.listing import Listing
from golfkit.formats.settings import Settings, settings_from
from golfkit.judging.judge import decide
from golfkit.kinds.base import Kind
from golfkit.kinds.function import Function
from golfkit.kinds.program import ProgramKind
from golfkit.packing.unpacking import text_of
from golfkit.syntax.tree import parse
from golfkit.venues import venues
from golfkit.venues.base import Venue


@dataclass(frozen=True)
class Samples:
    """What the user says of a loose file."""

    inputs: tuple[Path, ...] = ()
    arguments: tuple[str, ...] = ()
    table: Path | None = None
    function: str | None = None
    venue: str | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.inputs or self.arguments or self.table)


class Uncalled(Function):
    """A function with no sample. It is loaded, and must be there."""

    infers_inputs = False

    @property
    def convention(self) -> str:
        return super().convention + ",uncalled"


@dataclass(frozen=True)
class HeldCases(CaseFile):
    """Cases that are kept in memory, so that each output stays just as it was written."""

    name: str
    place: Path
    cases: list[Case]

    @property
    def paths(self) -> list[Path]:
        return [self.place]

    def read(self) -> list[Case]:
        return self.cases

    def with_outputs(self, outputs: Any) -> bytes:
        raise GolfError(f"{self.name} is a sample, which is never written")


@dataclass(frozen=True)
class Loose(Challenge):
    """Its root is an empty temporary folder."""

    keys: dict[str, Any] = field(default_factory=dict, compare=False)  # its settings
    held: list[Case] = field(default_factory=list, compare=False)
    is_whole: bool = False  # whether no other input can come
    is_sampled: bool = True  # else its one case has no input, though the file wants some

    @cached_property
    def settings(self) -> Settings:
        return settings_from({**venues()[self.keys["venue"]].defaults, **self.keys})

    @cached_property
    def venue(self) -> Venue:
        venue: Any = copy.copy(super().venue)
        if not self.is_whole:  # no site will see its answers to inputs that we made up
            venue.output_fault = Venue().output_fault
        site: Venue = venue
        return site

    @cached_property
    def kind(self) -> Kind:
        kind: type[Kind] = Function if self.is_sampled else Uncalled
        kind = kind if "function" in self.keys else ProgramKind
        return kind(Listing(self.folder), self.settings, self.venue, False)

    @cached_property
    def case_files(self) -> list[CaseFile]:
        return [HeldCases(self.name, self.folder / "samples", self.held)]

    def cases_are_domain(self, cases: list[Case]) -> bool:
        return self.is_whole

    def word_for(self, role: Role) -> str:
        return "original"

    @property
    def has_real_cases(self) -> bool:
        return self.is_sampled

    @property
    def way_to_more_inputs(self) -> str:
        if self.kind.function and not self.is_sampled:
            return "--table FILE"
        return "a challenge (see `golf new`) with a generate.py"


@contextmanager
def loose_challenge(entry: Solution, samples: Samples, *, is_run: bool = True) -> Iterator[Loose]:
    """Its cases lack their outputs until it has been through `answered`.

    Unless it `is_run`, it does not matter which of several functions is meant.
    """
    text, name = text_of(entry), shown(entry.path)
    if not is_run and outline.is_function(parse(text)):
        samples = replace(samples, function=outline.UNNAMED)
    keys = _settings(parse(text), name, samples)
    is_function = "function" in keys
    is_task = bool(samples.table and _is_json(samples.table))
    is_whole = samples.is_empty and not is_function and not outline.may_read(text)
    is_whole |= is_task and venues()[keys["venue"]].cases_are_domain
    with tempfile.TemporaryDirectory(prefix="golf-loose-") as root:
        loose = Loose(Path(root), entry.path.name, (entry.path,), keys, [], is_whole)
        loose = replace(loose, is_sampled=is_whole or not samples.is_empty)
        yield replace(loose, held=_cases(loose, samples))


def _settings(tree: ast.Module, name: str, samples: Samples) -> dict[str, Any]:
    venue = venues()[samples.venue or "none"]
    keys: dict[str, Any] = {"venue": venue.name}
    has_stream = bool(samples.inputs or samples.arguments)
    if samples.table and has_stream:
        raise GolfError("give --table for a function, or --input and arguments for a program")
    is_function = bool(samples.table or samples.function) or outline.is_function(tree)
    if is_function and samples.inputs:
        raise GolfError(f"{name} is a function; give its samples with --table, not --input")
    if venue.kind not in (None, "function" if is_function else "program"):
        raise GolfError(f"{venue.name} judges only a {venue.kind}, and {name} is none")
    if not is_function:  # with no site to say what may differ, nothing may
        return keys | ({} if samples.venue else {"compare": "exact"})
    function = samples.function or outline.function_in(tree, name)
    if not (function or samples.venue):  # only there may a function have no name
        keys["venue"] = "stackexchange"
    if function and not function.isidentifier():
        raise GolfError(f"{function!r} cannot be the name of a function")
    return keys | {"function": function or outline.UNNAMED}


def _is_json(path: Path) -> bool:
    return path.suffix in json_cases.SUFFIXES and json_cases.holds_cases(path.suffix, path)


def _cases(loose: Loose, samples: Samples) -> list[Case]:
    if table := samples.table:
        if _is_json(table):
            return json_cases.JsonCaseFile(table.stem, table, table.suffix == ".jsonl").read()
        from golfkit.formats.tables.reading import Signature, read_table

        cases = read_table(read_text(table), Signature(has_reference=True)).cases
        return [replace(each, name=f"{each.name} of {shown(table)}") for each in cases]
    if samples.is_empty:
        return [Case("no input", Input(), NO_OUTPUT)]
    texts = {shown(path): read_text(path) for path in samples.inputs} or {"the arguments": ""}
    typed = ((name, loose.kind.typed_case(text, samples.arguments)) for name, text in texts.items())
    return [replace(case, name=name) for name, case in typed]


def answered(loose: Loose, entry: Solution) -> Loose:
    """With the file's own answers, which must agree with any that the samples give."""
    name, kind = shown(entry.path), loose.kind
    if reason := loose.venue.refusal(entry.source):
        raise GolfError(f"{name} is refused: {reason}")
    inputs, cases = [each.input for each in loose.held], []
    runs = kind.run(entry.source, inputs, loose.conditions("entry"))
    for case, run in zip(loose.held, runs, strict=False):
        # Golfed code may mean to end in an error, but not before it prints.
        is_broken = run.status and not run.output and loose.is_sampled
        if run.fault or is_broken:
            cause = clipped(run.reason or run.last_error or f"exit status {run.status}", 200)
            advice = "" if loose.is_sampled or kind.function else "; give a sample with --input"
            raise GolfError(f"{name} fails on {case.name} ({cause}){advice}")
        own = kind.expected_from(run.output) if case.expected is NO_OUTPUT else case.expected
        cases.append(replace(case, expected=own, path=loose.folder / "samples"))
        if not (verdict := decide(loose, entry.source, cases[-1], run)).passed:
            cause = verdict.reason or f"it gives {clipped(repr(kind.expected_from(run.output)))}"
            raise GolfError(f"{name} fails on {case.name} ({cause})")
    if loose.is_whole and cases[0].expected == "":  # so would an empty file
        raise GolfError(f"{name} reads and prints nothing; for a function, give --function NAME")
    return replace(loose, held=cases)
