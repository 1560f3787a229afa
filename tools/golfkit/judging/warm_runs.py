"""The harness's side of the warm interpreter in inside/warm.py. Nothing it says is a verdict."""

import json
import marshal
import re
import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from golfkit.budget import STEPS_A_TRY, TRIES_A_SECOND, Budget
from golfkit.course.challenge import Challenge
from golfkit.errors import GolfError
from golfkit.execution import child, interpreter
from golfkit.formats.case import Input
from golfkit.formats.json_values import MOST_DIGITS

LIFETIME_SECONDS = 10**7
COST_OF_A_RUN = 0.03  # in tries

# Under a counted budget steps are the limit, and time only stops a loop in C.
TRACING_SLOWDOWN, TRACING_SECONDS = 40, 0.05

Features = frozenset[tuple[int, int]]


class Result(NamedTuple):
    """One run. `output` is a program's text, a terminal's stream or a function's value.

    It is `bytes` for a function that printed its result; `Kind.answer_in` reads that.
    """

    ending: str  # "answered", "ended in error", "failed" or "slow"
    output: Any
    seconds: float
    steps: int = 0  # lines that it ran, under a counted budget
    left: bytes | None = None  # the arguments after the call, marshalled; empty if unchanged
    features: Features = frozenset()
    error: str = ""  # the exception that ended it


@contextmanager
def channel_to_warm(challenge: Challenge, patience: float) -> Iterator[socket.socket]:
    """Its processes and files all go with the block."""
    ours, theirs = socket.socketpair()
    kind, server = challenge.kind, str(interpreter.INSIDE / "warm.py")
    rules = {
        "convention": kind.convention,
        "is_terminal": kind.uses_terminal,
        "asks": not kind.has_one_right_output,
        "by_words": kind.has_fixed_words,
        "digits": MOST_DIGITS,
        "is_piped": challenge.venue.setup.source_on_stdin,
        "reads_stderr": challenge.venue.reads_stderr,
        "missing_modules": challenge.venue.setup.missing_modules,
    }
    arguments = [server, json.dumps(rules)]
    with ours, theirs, interpreter.scratch() as folder, (folder / "stdout").open("a+b") as stdout:
        streams = theirs.fileno(), stdout, subprocess.DEVNULL
        lifetime = challenge.conditions("reference", LIFETIME_SECONDS)
        with child.started(child.Launch(arguments, folder, kind.uses_terminal), lifetime, streams):
            theirs.close()
            ours.settimeout(30 + patience)
            yield ours


class Warm:
    def __init__(self, challenge: Challenge, channel: socket.socket) -> None:
        self.challenge = challenge
        self._channel, self._replies = channel, channel.makefile("rb")

    def restart(self) -> None:
        """Later runs get a new worker, whose modules keep nothing from earlier runs."""
        self._send(("retire",))

    def preload(self, text: str) -> None:
        """Import the program's modules now, so that no run's time pays for it."""
        lines = re.findall(r"\b(?:import|from) ([\w., ]+)", text)
        words = {word for line in lines for word in re.findall(r"\w+", line)}
        self.restart()
        self._send(("import", sorted(words & sys.stdlib_module_names - {"this", "antigravity"})))

    def run(
        self, text: str, inputs: Sequence[Input], limit: float, budget: Budget, depth: int = 0
    ) -> list[Result]:
        """On the first input, and as many more as the budget allows. `limit` is in tries."""
        packed, seconds = [self._packed(given) for given in inputs], limit / TRIES_A_SECOND
        limits = seconds, 0, depth
        if budget.is_counted:
            limits = TRACING_SECONDS + TRACING_SLOWDOWN * seconds, int(limit * STEPS_A_TRY), depth
        results: list[Result] = []
        while len(results) < len(inputs) and not (results and budget.is_over()):
            done = len(results)
            # Only we can count, so counted work goes over in portions.
            some = packed[done : 2 * done + 2 if budget.is_counted else None]
            self._send(("run", text, some, limits, budget.seconds_left()))
            while isinstance(reply := self._receive(), tuple):
                results.append(Result(*reply))
            if reply["died"]:
                results.append(Result("slow", None, seconds, limits[1]))
            budget.spend(sum(COST_OF_A_RUN + e.steps / STEPS_A_TRY for e in results[done:]))
        return results[: len(inputs)]

    def _packed(self, given: Input) -> bytes:
        if self.challenge.kind.function:
            return marshal.dumps(given.args, 2)  # this version shares no list between two places
        stdin = self.challenge.venue.stdin_from(given.stdin)
        return marshal.dumps((stdin.encode(), given.args), 2)

    def _send(self, message: Any) -> None:
        data = marshal.dumps(message, 4)
        self._channel.sendall(len(data).to_bytes(8) + data)

    def _receive(self) -> Any:
        try:
            return marshal.loads(self._replies.read(int.from_bytes(self._replies.read(8))))
        except (EOFError, ValueError, TimeoutError):
            raise GolfError(
                f"a version of {self.challenge.name} stopped the interpreter that sieves them"
            ) from None
