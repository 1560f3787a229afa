"""A program, run as `python entry.py ARGS < CASE.in` would be."""

import shlex
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from golfkit.checker import Ruling, accept, reject
from golfkit.display.diff import text_diff
from golfkit.display.text import MOST_LINES, beside, clipped, escaped, excerpt, indented
from golfkit.errors import GolfError
from golfkit.execution import child
from golfkit.execution.parallel import parallel_map
from golfkit.execution.run import Outcome, Run, broken_limit, finished, staged
from golfkit.formats import json_cases, kattis, text_cases
from golfkit.formats.case import NO_OUTPUT, Case, CaseFile, Input
from golfkit.formats.compare import Comparison
from golfkit.formats.files import decode
from golfkit.formats.text_cases import TextCaseFile, checked_args, with_final_newline
from golfkit.kinds.base import Kind, Starter

OUTPUT_KEPT_AFTER_FAULT = 4000

STARTER = Starter(
    "Standard input holds one line of 1 to 20 whole numbers, each from -1000 to 1000."
    " Print their sum.\n",
    '''"""Add up the whole numbers on one line."""

import sys


def main() -> None:
    try:
        numbers = [int(word) for word in sys.stdin.readline().split()]
    except ValueError:
        sys.exit("the line must hold whole numbers only")
    print(sum(numbers))


if __name__ == "__main__":
    main()
''',
    "print(sum(map(int,input().split())))",
    """# A str is standard input; a list of str is the command-line arguments.
from hypothesis import strategies as st

numbers = st.lists(st.integers(-1000, 1000), min_size=1, max_size=20)
inputs = numbers.map(lambda values: " ".join(map(str, values)))
""",
    Input("1 2 3\n"),
)


def run_program(
    source: bytes, given: Input, conditions: child.Conditions, *, or_stderr: bool = False
) -> Run:
    """With `or_stderr`, standard error is the output of a program that has no other."""
    with staged(source, given.files) as entry, child.collector() as stdout:
        start, stdin = [str(entry)], given.stdin
        if conditions.setup.source_on_stdin:
            start, stdin = ["-u", "-"], source.decode(errors="replace")
            entry.unlink()
        kept = child.OUTPUT_LIMIT if or_stderr else child.STDERR_KEPT
        launch = child.Launch([*start, *given.args], entry.parent, stderr_kept=kept)
        ending = child.run(launch, conditions, stdin, stdout)
        fault = broken_limit(ending)
        stdout.seek(0)
        # An entry may end in any error, MemoryError too, so that output is still to be judged.
        is_judged = fault in (None, Outcome.MEMORY_LIMIT)
        output = stdout.read(-1 if is_judged or conditions.keeps_all else OUTPUT_KEPT_AFTER_FAULT)
    if conditions.keeps_all:
        return finished(child.as_text(output), ending, fault, conditions)
    text = ending.stderr if or_stderr and is_judged and not output else child.as_text(output)
    ending = replace(ending, stderr=ending.stderr[-child.STDERR_KEPT :])
    return finished(text, ending, fault, conditions)


class ProgramKind(Kind):
    starter = STARTER

    @cached_property
    def _package(self) -> kattis.Package | None:
        folder, overruled = self.listing.folder, self.has_checker or bool(self.settings.compare)
        return kattis.Package(folder, overruled) if kattis.is_package(folder) else None

    def _comparison_for(self, case: Case) -> Comparison:
        if self._package and not self._package.overruled:
            path = case.path or self.listing.folder / "data/secret/generated.in"
            return self.adjusted(self._package.comparison(path))
        return self.comparison

    @property
    def has_fixed_words(self) -> bool:
        is_plain = self.comparison in (Comparison("trimmed"), Comparison("exact"))
        return is_plain and not (self.has_checker or self._package or self.uses_terminal)

    def case_files(self) -> list[CaseFile]:
        if self._package:
            self._package.require_judgeable()
        found: list[CaseFile] = []
        for name, parts in self.listing.parts.items():
            own = {end: path for end, path in parts.items() if end in text_cases.SUFFIXES}
            self.refuse(
                [
                    parts[end]
                    for end in parts.keys() - own
                    if json_cases.holds_cases(end, parts[end])
                ]
            )
            if own:
                found.append(TextCaseFile(name, own, self.settings.exact, self._package))
        return found

    def taken_by(self, name: str) -> list[Path]:
        return self.listing.files_named(name, text_cases.SUFFIXES)

    def save(self, name: str, cases: Sequence[Case], *, force: bool) -> list[Path]:
        stem, (case,) = self.listing.folder / name, cases
        return text_cases.save(stem, case, self.taken_by(name), exact=self.settings.exact)

    def typed_case(self, text: str, words: Sequence[str]) -> Case:
        args = checked_args(words, "the command line")
        return Case("", Input(with_final_newline(text), args), NO_OUTPUT)

    def typed_expected(self, text: str, name: str) -> Any:
        return text if self.settings.exact else with_final_newline(text)

    def generated_input(self, value: Any, name: str) -> Input:
        if isinstance(value, str):
            value = {"stdin": value}
        elif isinstance(value, tuple | list):
            value = {"args": value}
        match {"stdin": "", "args": (), **value} if isinstance(value, dict) else None:
            case {"stdin": str(stdin), "args": [*args], **others} if not others:
                text = decode(with_final_newline(stdin).encode(), name)
                return Input(text, checked_args(args, name))
        raise GolfError(
            f"{name} has type {type(value).__name__}; give a str for standard input,"
            ' a list of arguments, or {"stdin": ..., "args": ...}'
        )

    def run(
        self, source: bytes, inputs: Sequence[Input], conditions: child.Conditions
    ) -> list[Run]:
        for fault in filter(None, map(self.venue.input_fault, inputs)):
            raise GolfError(fault)
        with parallel_map(lambda given: self.run_one(source, given, conditions), inputs) as runs:
            return list(runs)

    def run_one(self, source: bytes, given: Input, conditions: child.Conditions) -> Run:
        given = replace(given, stdin=self.venue.stdin_from(given.stdin))
        return run_program(source, given, conditions, or_stderr=self.venue.reads_stderr)

    def compare(self, case: Case, output: Any) -> Ruling:
        comparison, expected = self._comparison_for(case), case.expected
        if comparison.mode == "tokens":
            expected, output = self.venue.tokens_from(expected, output)
        if comparison.same_text(expected, output):
            return accept()
        return reject(comparison.token_fault(expected, output) if comparison.by_tokens else "")

    def input_lines(self, given: Input, most: int = MOST_LINES) -> list[str]:
        lines = []
        if given.args:
            lines.append(f"arguments: {escaped(clipped(shlex.join(given.args), 300))}")
        if given.stdin:
            lines += ["input:", *indented(excerpt(given.stdin, most))]
        return lines or ["no input"]

    def expected_lines(self, expected: Any, most: int = MOST_LINES) -> list[str]:
        return excerpt(expected, most)

    def difference_lines(self, case: Case, run: Run) -> list[str]:
        if run.fault:
            return ["output so far:", *indented(excerpt(run.output, 5))] if run.output else []
        if self.venue.reads_stderr and run.stderr and run.output == run.stderr:
            heading = "it printed nothing, so standard error was read; expected:"
            return [heading, *indented(excerpt(case.expected))]
        if self.has_checker:  # the expected output is only one of the right ones
            return ["output:", *indented(excerpt(run.output))]
        comparison = self._comparison_for(case)
        if comparison.mode == "unordered" and not comparison.is_tolerant:
            missing = _unmatched(comparison, case.expected, run.output)
            extra = _unmatched(comparison, run.output, case.expected)
            return beside(["missing", *excerpt(missing)], ["extra", *excerpt(extra)])
        if comparison.by_tokens or comparison.mode in ("unordered", "truthy"):
            # No one place differs.
            return beside(["expected", *excerpt(case.expected)], ["got", *excerpt(run.output)])
        return self.change_lines(comparison.folded(case.expected), comparison.folded(run.output))

    def change_lines(self, old: Any, new: Any) -> list[str]:
        return text_diff(old, new, exact=self.settings.exact)


def _unmatched(comparison: Comparison, text: str, other: str) -> str:
    """The items of one text that have no partner in the other."""
    partners, left = Counter(comparison.folded(comparison.items(other))), []
    for item in comparison.items(text):
        partners[key := comparison.folded(item)] -= 1
        if partners[key] < 0:
            left.append(item)
    return (comparison.delimiter if "\n" in comparison.delimiter else "\n").join(left)


kind = ProgramKind
