"""A function, called on many inputs in one process.

Its values are JSON. Where it may print its result, an output that is `bytes` is what it printed.
"""

import json
import marshal
import signal
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from golfkit.checker import Ruling
from golfkit.display.text import MOST_LINES, excerpt, indented
from golfkit.display.values import value_diff, value_lines
from golfkit.errors import GolfError
from golfkit.execution import child, interpreter
from golfkit.execution.run import Outcome, Run, broken_limit, limit_reason, staged
from golfkit.execution.stopwatch import Laps
from golfkit.formats import json_cases, printed, text_cases
from golfkit.formats.case import Case, CaseFile, Input
from golfkit.formats.compare import Comparison, is_truthy
from golfkit.formats.json_values import LIMITS, parse_json, parse_result, parse_typed
from golfkit.kinds.base import Kind, Starter

START_UP_SECONDS = 5
ARGUMENT_BYTES_A_SECOND = 10**6  # far slower than any machine reads them


class Function(Kind):
    shares_process = infers_inputs = True
    starter = Starter(
        "Define `p(numbers)`, which returns the sum of up to 20 whole numbers, each from -1000 to"
        " 1000.\n",
        '"""Add up a list of whole numbers."""\n\n\n'
        "def p(numbers: list[int]) -> int:\n    return sum(numbers)\n",
        "p=sum",
        "# Each is a tuple of arguments. Without this file they are inferred from the cases.\n"
        "from hypothesis import strategies as st\n\n"
        "inputs = st.tuples(st.lists(st.integers(-1000, 1000), max_size=20))\n",
        Input(args=([1, 2, 3],)),
        'function = "p"\n',
    )

    @property
    def function(self) -> str:
        return self.settings.function

    @property
    def has_one_right_output(self) -> bool:
        return (
            not self.has_checker
            and self.comparison == Comparison(self.comparison.mode)
            and not self._is_loose
        )

    @property
    def _is_loose(self) -> bool:
        return self.settings.compare in ("unordered", "truthy")

    @property
    def convention(self) -> str:
        is_any, mode = self.venue.any_function, self.settings.compare
        options = {
            "any name": is_any,
            "prints": is_any,
            "iterables": is_any or self._is_loose,
            "sets": self._is_loose or (is_any and self.has_checker),  # where order is free
            "truth": mode == "truthy" and not self.has_checker,
        }
        return ",".join([self.function, *filter(options.get, options)])

    def case_files(self) -> list[CaseFile]:
        found = [(n, *part) for n, parts in self.listing.parts.items() for part in parts.items()]
        self.refuse([path for _, end, path in found if end in text_cases.SUFFIXES])
        return [json_cases.JsonCaseFile(name, path, end == ".jsonl") for name, end, path in found]

    def save(self, name: str, cases: Sequence[Case], *, force: bool) -> list[Path]:
        json_cases.append(path := self.listing.folder / f"{name}.jsonl", cases, force=force)
        return [path]

    def typed_case(self, text: str, words: Sequence[str]) -> Case:
        if words and text.strip():
            raise GolfError("give a function's arguments on the command line or as input, not both")
        value = [parse_typed(word, f"argument {at}") for at, word in enumerate(words, 1)]
        if not isinstance(value := value or parse_typed(text, "input"), list | dict):
            raise GolfError('a function\'s input is the list of its arguments, such as [3, "a"]')
        return json_cases.case_from({"args": value} if isinstance(value, list) else value, "input")

    def typed_expected(self, text: str, name: str) -> Any:
        return parse_typed(text, name)

    def generated_input(self, value: Any, name: str) -> Input:
        if not isinstance(value, tuple | list):
            raise GolfError(f"{name} has type {type(value).__name__}; give a tuple of arguments")
        return Input(args=tuple(parse_json(json.dumps(value), name)))

    def run(
        self, source: bytes, inputs: Sequence[Input], conditions: child.Conditions
    ) -> list[Run]:
        convention = self.convention
        if conditions.keeps_all:  # what it prints is then no result
            convention = convention.replace(",prints", "") + ",keeps streams"
        return run_function(source, convention, inputs, conditions)

    def written(self, run: Run) -> str:
        has_result = not run.fault and not (run.output is None and run.printed)
        return run.printed + f"{json.dumps(run.output, ensure_ascii=False)}\n" * has_result

    def expected_from(self, output: Any) -> Any:
        return printed.value_of(child.as_text(output)) if isinstance(output, bytes) else output

    def answer_in(self, case: Case, output: Any) -> Any:
        if not isinstance(output, bytes):
            return output
        text = child.as_text(output)
        if self.comparison.mode == "truthy" and not self.has_checker:
            return is_truthy(text)
        return printed.read_like(case.expected, text, self.comparison)

    def for_checker(self, case: Case, output: Any) -> Any:
        """Copies, as a checker may well sort or pop them."""
        return marshal.loads(marshal.dumps((case.input.args, case.expected, output), 2))

    def compare(self, case: Case, output: Any) -> Ruling:
        return Ruling(self.comparison.same_result(case.expected, output))

    def input_lines(self, given: Input, most: int = MOST_LINES) -> list[str]:
        lines = []
        for at, (first, *rest) in enumerate(map(value_lines, given.args), 1):
            lines += (
                [f"argument {at}:", *indented([first, *rest])]
                if rest
                else [f"argument {at}: {first}"]
            )
        return lines or ["no arguments"]

    def expected_lines(self, expected: Any, most: int = MOST_LINES) -> list[str]:
        return value_lines(expected)

    def difference_lines(self, case: Case, run: Run) -> list[str]:
        if run.fault:
            return []
        lines = value_diff(case.expected, self.answer_in(case, run.output))
        if isinstance(run.output, bytes):
            text = indented(excerpt(child.as_text(run.output)))
            return ["it returned nothing, so its result is what it printed:", *text, *lines]
        return lines

    def change_lines(self, old: Any, new: Any) -> list[str]:
        return value_diff(old, new)


def run_function(
    source: bytes, convention: str, inputs: Sequence[Input], conditions: child.Conditions
) -> list[Run]:
    """A run for each input, up to and including the first that ends the process."""
    with staged(source) as entry:
        folder = entry.parent
        calls, results = folder / "calls", folder / "results"
        size = calls.write_bytes("".join(f"{given.args_as_json}\n" for given in inputs).encode())
        results.touch()
        limits = conditions.time_limit, child.OUTPUT_LIMIT, *LIMITS
        words = (
            interpreter.home(conditions.python) / "call.pyc",
            entry,
            convention,
            calls,
            results,
            *limits,
        )
        grace = START_UP_SECONDS + size / ARGUMENT_BYTES_A_SECOND
        laps = Laps(lambda: results.stat().st_size, grace)
        launch = child.Launch([*map(str, words)], folder, calls=len(inputs), laps=laps)
        with child.collector() as stdout:
            ending = child.run(launch, conditions, "", stdout)
            stdout.seek(0)
            written = child.as_text(stdout.read(-1 if conditions.keeps_all else 0))
        runs = list(_read_results(results, conditions))
    if len(runs) < len(inputs) and not (runs and runs[-1].fault is Outcome.OUTPUT_LIMIT):
        runs.append(_fatal_call(ending, conditions))
    elif ending.pulled_up:  # as the process ended
        runs[-1] = _fatal_call(ending, conditions)
    if conditions.keeps_all:
        stderr = ending.stderr + runs[-1].stderr.removeprefix(ending.stderr)
        runs[-1] = replace(runs[-1], printed=written, stderr=stderr)
    return [replace(run, touches=ending.touches) for run in runs] if ending.touches else runs


def _read_results(results: Path, conditions: child.Conditions) -> Iterator[Run]:
    with results.open("rb") as lines:
        for line in lines:
            if line.endswith(b"\n"):
                kind, seconds, text = line.decode().split(" ", 2)
                yield _parse_result(kind, float(seconds), text, results.parent, conditions)


def _parse_result(
    kind: str, seconds: float, text: str, folder: Path, conditions: child.Conditions
) -> Run:
    try:
        value = parse_result(text)
    except ValueError as error:
        kind, value = "unwritable", error
    if kind == "value":
        return Run(value, seconds)
    if kind == "printed":
        return Run(value.encode("latin-1"), seconds)
    if kind == "unwritable":
        reason = f"the result cannot be written as JSON: it holds {value}"
        reason += '; compare = "unordered" takes a set' * str(value).endswith("type set")
        return Run(None, seconds, fault=Outcome.WRONG_ANSWER, reason=reason)
    if kind == "raised":
        trace = child.tidy_paths(value, folder)
        return Run(None, seconds, 0, trace, Outcome.CRASH, trace.rstrip().rpartition("\n")[2])
    fault = Outcome.MEMORY_LIMIT if kind == "memory" else Outcome.OUTPUT_LIMIT
    return Run(None, seconds, fault=fault, reason=limit_reason(fault, conditions))


def _fatal_call(ending: child.Ending, conditions: child.Conditions) -> Run:
    if ending.status == -signal.SIGPROF:
        reason = limit_reason(Outcome.TIME_LIMIT, conditions)
        return Run(None, conditions.time_limit, 0, ending.stderr, Outcome.TIME_LIMIT, reason)
    fault = broken_limit(ending) or Outcome.CRASH
    reason = limit_reason(fault, conditions) or "the process ended during the call"
    return Run(None, ending.seconds, ending.status, ending.stderr, fault, reason)


kind = Function
