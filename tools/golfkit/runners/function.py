"""Calls a solution's function on many inputs in one process."""

import json
import signal
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from golfkit.case import Input
from golfkit.process import child, interpreter
from golfkit.runners.limits import broken_limit, limit_reason
from golfkit.runners.program import staged
from golfkit.verdict import Outcome, Run

START_UP_SECONDS = 5

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def run_function(
    source: bytes, name: str, inputs: Sequence[Input], conditions: child.Conditions
) -> list[Run]:
    """A run for each input, up to and including the first that ends the process."""
    # The process times each call itself; this is for an entry that disarms its alarm.
    overall = replace(conditions, time_limit=conditions.time_limit * len(inputs) + START_UP_SECONDS)
    with staged(source) as entry:
        folder = entry.parent
        calls, results = folder / "calls", folder / "results"
        calls.write_bytes("".join(f"{_encode(given.args)}\n" for given in inputs).encode())
        results.touch()
        driver = interpreter.home() / "call.pyc"
        words = (driver, entry, name, calls, results, conditions.time_limit, child.OUTPUT_LIMIT)
        with (folder / "stdout").open("wb") as stdout:
            ending = child.run([*map(str, words)], folder, overall, "", stdout)
        runs = list(_read_results(results, conditions))
    if len(runs) < len(inputs) and not (runs and runs[-1].fault is Outcome.OUTPUT_LIMIT):
        runs.append(_fatal_call(ending, conditions))
    return runs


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
        value = json.loads(text)
    except (ValueError, RecursionError):  # the entry raised its own limit on depth or digits
        kind, value = "unwritable", "a value too deep or too long"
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
    if ending.status == -signal.SIGALRM:
        reason = limit_reason(Outcome.TIME_LIMIT, conditions)
        return Run(None, conditions.time_limit, 0, ending.stderr, Outcome.TIME_LIMIT, reason)
    fault = broken_limit(ending) or Outcome.CRASH
    reason = limit_reason(fault, conditions) or "the process ended during the call"
    return Run(None, ending.seconds, ending.status, ending.stderr, fault, reason)
