"""The harness's side of the warm interpreter in inside/warm.py. Nothing it says is a verdict."""

import json
import marshal
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from golfkit.course.challenge import Challenge
from golfkit.errors import GolfError
from golfkit.execution import child, interpreter
from golfkit.formats.case import Input
from golfkit.formats.json_values import MOST_DIGITS

LIFETIME_SECONDS = 10**7

Features = set[tuple[int, int]]


class Result(NamedTuple):
    """One run. `output` is a program's text, a terminal's stream or a function's value.

    It is `bytes` for a function that printed its result; `Kind.answer_in` reads that.
    """

    ending: str  # "answered", "ended in error", "failed" or "slow"
    output: Any
    seconds: float
    features: Features


@contextmanager
def channel_to_warm(challenge: Challenge, patience: float) -> Iterator[socket.socket]:
    """Its processes and files all go with the block."""
    ours, theirs = socket.socketpair()
    kind, server = challenge.kind, str(interpreter.INSIDE / "warm.py")
    rules = {
        "convention": kind.convention,
        "is_terminal": kind.uses_terminal,
        "asks": not kind.has_one_right_output,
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

    def preload(self, text: str) -> None:
        """Import the program's modules now, so that no run's time pays for it."""
        lines = re.findall(r"\b(?:import|from) ([\w., ]+)", text)
        words = {word for line in lines for word in re.findall(r"\w+", line)}
        self._send(("retire",))
        self._send(("import", sorted(words & sys.stdlib_module_names - {"this", "antigravity"})))

    def run(self, text: str, inputs: Sequence[Input], limit: float, until: float) -> list[Result]:
        packed = [self._packed(given) for given in inputs]
        results: list[Result] = []
        while len(results) < len(inputs) and (not results or time.monotonic() < until):
            self._send(("run", text, packed[len(results) :], limit, until - time.monotonic()))
            while isinstance(reply := self._receive(), tuple):
                results.append(Result(*reply))
            if reply:
                results.append(Result("slow", None, limit, set()))
        return results[: len(inputs)]

    def _packed(self, given: Input) -> bytes:
        if self.challenge.kind.function:
            return marshal.dumps(given.args, 2)  # this version shares no list between two places
        stdin = self.challenge.venue.stdin_from(given.stdin)
        return marshal.dumps((stdin.encode(), given.args), 4)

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
