"""Turning the way a process ended into a run, with the limit that it broke."""

import signal
from typing import Any

from golfkit.files import MIB
from golfkit.process.child import MEMORY_LIMIT, OUTPUT_LIMIT, Conditions, Ending
from golfkit.verdict import Outcome, Run


def limit_reason(fault: Outcome | None, conditions: Conditions) -> str:
    reasons: dict[Outcome | None, str] = {
        Outcome.TIME_LIMIT: f"still running after {conditions.time_limit:g} s",
        Outcome.MEMORY_LIMIT: f"needs more than {MEMORY_LIMIT // MIB // 1024} GiB of memory",
        Outcome.OUTPUT_LIMIT: f"wrote more than {OUTPUT_LIMIT // MIB} MiB",
    }
    return reasons.get(fault, "")


def broken_limit(ending: Ending) -> Outcome | None:
    if ending.pulled_up:
        return Outcome.REACHED_OUT
    if ending.flooded:
        return Outcome.OUTPUT_LIMIT
    if ending.timed_out or ending.status == -signal.SIGXCPU:
        return Outcome.TIME_LIMIT
    return Outcome.MEMORY_LIMIT if ending.out_of_memory else None


def finished(output: Any, ending: Ending, fault: Outcome | None, conditions: Conditions) -> Run:
    reason = limit_reason(fault, conditions)
    return Run(output, ending.seconds, ending.status, ending.stderr, fault, reason, ending.touches)
