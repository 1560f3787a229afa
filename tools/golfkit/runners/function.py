"""Calls a solution's function on many inputs in one process."""

import json
import signal
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from golfkit.case import Input
from golfkit.json_values import MOST_DIGITS, RECURSION_LIMIT, parse_result
from golfkit.process import child, interpreter
from golfkit.process.stopwatch import Laps
from golfkit.runners.limits import broken_limit, limit_reason
from golfkit.runners.program import staged
from golfkit.verdict import Outcome, Run

START_UP_SECONDS = 5
ARGUMENT_BYTES_A_SECOND = 10**6  # far slower than any machine reads them

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def run_function(
    source: bytes, name: str, inputs: Sequence[Input], conditions: child.Conditions
) -> list[Run]:
    """A run for each input, up to and including the first that ends the process."""
    with staged(source) as entry:
        folder = entry.parent
        calls, results = folder / "calls", folder / "results"
        size = calls.write_bytes("".join(f"{_encode(given.args)}\n" for given in inputs).encode())
        results.touch()
        limits = conditions.time_limit, child.OUTPUT_LIMIT, MOST_DIGITS, RECURSION_LIMIT
        words = (interpreter.home() / "call.pyc", entry, name, calls, results, *limits)
        grace = START_UP_SECONDS + size / ARGUMENT_BYTES_A_SECOND
        laps = Laps(lambda: results.stat().st_size, grace)
        launch = child.Launch([*map(str, words)], folder, calls=len(inputs), laps=laps)
        with (folder / "stdout").open("wb") as stdout:
            ending = child.run(launch, conditions, "", stdout)
        runs = list(_read_results(results, conditions))
    if len(runs) < len(inputs) and not (runs and runs[-1].fault is Outcome.OUTPUT_LIMIT):
        runs.append(_fatal_call(ending, conditions))
    elif ending.pulled_up:  # as the process ended
        runs[-1] = _fatal_call(ending, conditions)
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
    if kind == "unwritable":
        reason = f"the result cannot be written as JSON: it holds {value}"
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
